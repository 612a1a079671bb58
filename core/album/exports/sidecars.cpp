#include <map>

#include "core/album/exports/job.h"
#include "core/photos/file_kinds.h"
#include "core/photos/file_names.h"
#include "core/photos/orientation.h"
#include "core/photos/sidecar.h"

namespace likeness::exports {
namespace {

/// Each photo's named faces, in the upright frame.
std::map<people::PhotoId, std::vector<photos::Region>> namedFaces(const album::Snapshot& album) {
    std::map<people::PhotoId, std::vector<photos::Region>> regions;
    for (const people::Person& person : album.result->people) {
        if (person.name.empty()) continue;
        for (const people::Moment& moment : person.timeline) {
            const library::Face& face = album.catalog->faces.at(moment.face);
            const QSizeF size = album.catalog->photos.at(face.photo).size;
            regions[face.photo].push_back(
                {QString::fromStdString(person.name),
                 {face.box.x() / size.width(), face.box.y() / size.height(), face.box.width() / size.width(),
                  face.box.height() / size.height()}});
        }
    }
    return regions;
}

void writePhotoSidecars(Job& job, const library::Photo& photo, const std::vector<photos::Region>& faces,
                        const QString& out) {
    // Exact copies share a stored frame, but a RAW file can lie another way up than its JPEG.
    const int sharedOrientation = photos::readMetadata(job.photoPath(photo.paths.front())).orientation;
    for (const QString& relative : photo.paths) {
        const QString path = job.photoPath(relative);
        if (photo.missing || !photos::isFile(path) || !photos::isFile(job.photoPath(photo.paths.front()))) {
            ++job.summary.missing;
            continue;
        }
        const bool isRaw = photos::kindOf(relative.section('/', -1)) == photos::FileKind::Raw;
        const int orientation = isRaw ? photos::readMetadata(path).orientation : sharedOrientation;
        std::vector<photos::Region> stored = faces;
        for (photos::Region& face : stored) face.area = photos::toStored(face.area, orientation);

        const QString sidecar = (out.isEmpty() ? path : out + '/' + relative) + ".xmp";
        if (!out.isEmpty()) job.requireOutsidePhotos(sidecar);
        try {
            const bool changed =
                photos::writeSidecar(path, sidecar, stored, photos::orientedSize(photo.size, orientation));
            ++(changed ? job.summary.written : job.summary.unchanged);
        } catch (const photos::UnreadableSidecar& failure) {
            job.summary.refused.push_back({sidecar, failure.what()});
        }
    }
}

}  // namespace

void writeSidecars(Job& job, const QString& out) {
    std::error_code ignored;
    const bool beside =
        out.isEmpty() ||
        std::filesystem::equivalent(io::resolved(out), io::resolved(job.album.catalog->folder), ignored);
    if (!beside) job.requireOutsidePhotos(out);
    const auto regions = namedFaces(job.album);
    qint64 done = 0;
    for (const auto& [photo, faces] : regions) {
        job.advance(done++, std::ssize(regions));
        writePhotoSidecars(job, job.album.catalog->photos.at(photo), faces, beside ? QString() : out);
    }
}

}  // namespace likeness::exports
