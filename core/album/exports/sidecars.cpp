#include <QStorageInfo>
#include <QTransform>

#include <map>
#include <span>

#include "core/album/exports/tags.h"
#include "core/album/scan/worker_process.h"
#include "core/common/io/files.h"
#include "core/photos/file_kinds.h"
#include "core/photos/sidecar.h"
#include "core/photos/walk.h"

namespace likeness::exports {
namespace {

photos::SidecarContent contentFor(const Job& job, const library::Photo& photo, TaggedFaces faces) {
    const people::PhotoDate date = dateOf(job.album, photo);
    photos::SidecarContent content{
        std::move(faces), photo.size, taggedDate(date, job.options), {}, date.captureRefuted};
    const auto& captions = job.album.result->captions;
    if (const auto edited = captions.find(photo.id); edited != captions.end())
        content.caption = QString::fromStdString(edited->second);
    return content;
}

/// The prints on a page share its sidecar, which has one date and one caption.
void addPrint(photos::SidecarContent& page, const photos::SidecarContent& print) {
    page.faces.insert(page.faces.end(), print.faces.begin(), print.faces.end());
    if (page.date != print.date) page.date.reset();
    if (page.caption != print.caption) page.caption.reset();
    page.captureRefuted |= print.captureRefuted;
}

class SidecarWriter {
public:
    /// An empty `out` means beside the photos.
    SidecarWriter(Job& job, QString out) : job_(job), catalog_(*job.album.catalog), out_(std::move(out)) {}

    void write(const library::Photo& photo, const photos::SidecarContent& upright) {
        for (const photos::FoundFile& scanned : photo.files) {
            const QString path = job_.photoPath(scanned.path);
            const QString sidecar =
                (out_.isEmpty() ? path : out_ + (scanned.path.startsWith('/') ? "" : "/") + scanned.path) +
                ".xmp";
            if (upright.isEmpty() && !io::isFile(sidecar)) continue;
            const photos::FoundFile now = photos::fileAt(path);
            if (photo.missing || now.size < 0 || !io::isFile(job_.photoPath(photo.paths.front()))) {
                job_.summary.missing += int(!upright.isEmpty());
            } else if (now.size == scanned.size && now.modified == scanned.modified) {
                if (!out_.isEmpty()) job_.requireOutsidePhotos(sidecar);
                writeFile({{path, sidecar, catalog_.ids + catalog_.mergedIds,
                            out_.isEmpty() ? std::optional(scanned.sidecarStamp) : std::nullopt},
                           upright,
                           fileWithOrientation(photo, path)});
            } else if (!upright.isEmpty()) {
                job_.summary.refused.push_back(
                    {sidecar,
                     QObject::tr("The photo has changed since the last scan. Scan, and export again.")});
            }
        }
    }

    /// One folder that cannot be written is passed over, but an export that could write nothing has failed.
    void requireAnySuccess() const {
        if (failure_ && job_.summary.written + job_.summary.unchanged == 0) throw io::Failure(*failure_);
    }

private:
    /// Exact copies share a stored frame, but a RAW file can lie another way up than its JPEG.
    QString fileWithOrientation(const library::Photo& photo, const QString& path) const {
        const bool isRaw = photos::kindOf(path.section('/', -1)) == photos::FileKind::Raw;
        return isRaw ? path : job_.photoPath(photo.paths.front());
    }

    void writeFile(const library::SidecarJob& task) {
        const QString& sidecar = task.target.sidecar;
        const library::WorkerReply reply = worker_.run(task);
        if (!reply.whyLeftAlone.isEmpty()) {
            job_.summary.refused.push_back({sidecar, reply.whyLeftAlone});
        } else if (!reply.problem.isEmpty()) {
            constexpr qint64 kLeastFreeBytes = 100'000;
            const QStorageInfo disk(sidecar.section('/', 0, -2));
            if (disk.isValid() && !disk.isReadOnly() && disk.bytesAvailable() < kLeastFreeBytes)
                throw io::Failure(reply.problem);
            failure_ = reply.problem;
            job_.summary.refused.push_back({sidecar, reply.problem});
        } else if (reply.sidecar != photos::SidecarOutcome::NotNeeded) {
            ++(reply.sidecar == photos::SidecarOutcome::Unchanged ? job_.summary.unchanged
                                                                  : job_.summary.written);
        }
    }

    Job& job_;
    const library::Catalog& catalog_;
    QString out_;
    library::WorkerProcess worker_{job_.options.workerProgram, std::nullopt};
    std::optional<QString> failure_;
};

}  // namespace

void writeSidecars(Job& job, const QString& out) {
    const library::Catalog& catalog = *job.album.catalog;
    std::error_code ignored;
    const bool beside = out.isEmpty() ||
                        std::filesystem::equivalent(io::resolved(out), io::resolved(catalog.folder), ignored);
    if (!beside) job.requireOutsidePhotos(out);
    SidecarWriter writer(job, beside ? QString() : out);
    const auto areaOf = [&](const library::Face& face) {
        const QSizeF size = catalog.photos.at(face.photo).size;
        return QTransform::fromScale(1 / size.width(), 1 / size.height()).mapRect(QRectF(face.box));
    };
    // Libraries read sidecars, and would take a namesake's year for a part of the name.
    std::map<people::PhotoId, TaggedFaces> faces = taggedFaces(
        job, areaOf, [](const people::Person& person) { return QString::fromStdString(person.name); });
    std::map<people::PhotoId, std::vector<const library::Photo*>> firstPages;
    for (const auto& [id, photo] : catalog.photos)
        if (photo.part.page == 0) firstPages[photo.whole].push_back(&photo);
    qint64 done = 0;
    // A photo with nothing to say may still have a sidecar from which a name must go.
    for (const auto& [whole, prints] : firstPages) {
        job.advance(done++, std::ssize(firstPages));
        if (std::ranges::none_of(prints,
                                 [&](const library::Photo* print) { return job.selection.has(*print); }))
            continue;
        photos::SidecarContent content = contentFor(job, *prints[0], faces[prints[0]->id]);
        for (const library::Photo* print : std::span(prints).subspan(1))
            addPrint(content, contentFor(job, *print, faces[print->id]));
        writer.write(*prints[0], content);
    }
    writer.requireAnySuccess();
}

}  // namespace likeness::exports
