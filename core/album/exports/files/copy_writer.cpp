#include "core/album/exports/files/copy_writer.h"

#include <QFile>
#include <QUuid>

#include <algorithm>

#include "core/album/exports/views.h"
#include "core/album/exports/wording.h"
#include "core/album/exports/workers.h"
#include "core/common/io/system.h"

namespace likeness::exports {
namespace {

namespace fs = std::filesystem;

fs::path allowedFolder(const Job& job, const QString& out) {
    job.requireOutsidePhotos(out);
    requireSomePhoto(*job.album.catalog);
    return io::resolved(out);
}

/// Unlike a sidecar, a copy stands alone: it needs even what the photo's folder or other sidecars said.
photos::CopyOrder orderFor(const Job& job, const library::Photo& photo) {
    const library::Catalog& catalog = *job.album.catalog;
    const people::Result& result = *job.album.result;
    photos::CopyOrder order{.view = viewOf(job.album, job.options, photo),
                            .libraries = catalog.ids + catalog.mergedIds};
    order.content.storedSize = sizeInView(catalog, photo);

    people::PhotoDate date = dateOf(job.album, photo);
    order.content.captureRefuted = std::exchange(date.captureRefuted, false);
    if (date.source == people::DateSource::Metadata && date.range.from == date.range.to)
        order.taken = QDateTime::fromSecsSinceEpoch(date.range.from, Qt::UTC);
    else if (date.source == people::DateSource::Metadata)
        date.source = people::DateSource::Said;
    order.content.date = taggedDate(date, job.options);

    if (const QString caption = captionOf(job.album, photo);
        !caption.isEmpty() || result.captions.contains(photo.id))
        order.content.caption = caption;
    const bool leavesItsPage = photo.whole != photo.id || !photo.part.corners.isEmpty();
    if (result.places.contains(photo.id) || (leavesItsPage && !photo.place.isEmpty()))
        order.place = placeOf(job.album, photo);
    return order;
}

}  // namespace

CopyWriter::CopyWriter(Job& job, const QString& out)
    : job_(job), root_(allowedFolder(job, out)), staging_(root_) {
    const DistinctNames names(job.album, job.options.language);
    faces_ = taggedFaces(
        job, [&](const library::Face& face) { return areaInView(*job.album.catalog, face); },
        [&](const people::Person& person) { return names.of(person); });
    for (auto& [photo, faces] : faces_)
        std::ranges::stable_sort(faces, {}, [](const auto& face) { return face.region.area.center().x(); });
}

QStringList CopyWriter::confirmedNamesIn(const library::Photo& photo) const {
    QStringList names;
    if (const auto faces = faces_.find(photo.id); faces != faces_.end())
        for (const photos::SidecarContent::Face& face : faces->second)
            if (!face.guessed && !names.contains(face.region.name)) names << face.region.name;
    return names;
}

void CopyWriter::write(const std::vector<const library::Photo*>& photos, bool keepsFormat, const Take& take) {
    // A worker of an export that was killed may still be writing its last file here.
    const QString prefix = io::fromPath(staging()) + '/' + QUuid::createUuid().toString(QUuid::Id128) + '-';
    runOnWorkers(job_, photos.size(), [&](std::size_t index, library::Decoder& decoder) -> Delivery {
        photos::CopyOrder order = orderFor(job_, *photos[index]);
        order.target = prefix + QString::number(index);
        order.keepsFormat = keepsFormat;
        if (const auto faces = faces_.find(photos[index]->id); faces != faces_.end())
            order.content.faces = faces->second;
        photos::CopyOutcome outcome;
        QString problem;
        try {
            if (!order.view.path.isEmpty()) outcome = decoder.writeCopy(order);
        } catch (const io::Failure& failure) {
            problem = failure.what();
        }
        if (!outcome.writeProblem.isEmpty())
            throw io::Failure(QObject::tr("Cannot export %1: %2").arg(order.view.path, outcome.writeProblem));
        std::vector<StagedFile> files;
        for (const QString& ending : outcome.endings)
            files.push_back({io::toPath(order.target + ending), ending});
        return [=, this, &take, source = order.view.path] {
            files.empty() ? job_.passOver(source, problem) : take(index, files);
        };
    });
}

bool isSameFile(const fs::path& one, const fs::path& other) {
    const fs::file_type type = fs::symlink_status(one).type();
    if (type != fs::symlink_status(other).type()) return false;
    if (type == fs::file_type::symlink) return fs::read_symlink(one) == fs::read_symlink(other);
    if (type != fs::file_type::regular || fs::file_size(one) != fs::file_size(other)) return false;
    constexpr qint64 kChunkBytes = 256 << 10;
    const auto first = io::openFile(io::fromPath(one)), second = io::openFile(io::fromPath(other));
    for (QByteArray chunk; !(chunk = first->read(kChunkBytes)).isEmpty();)
        if (chunk != second->read(kChunkBytes)) return false;
    return first->atEnd();
}

}  // namespace likeness::exports
