#include "core/album/exports/job.h"

#include <QObject>

#include "core/common/io/failure.h"
#include "core/common/io/files.h"

namespace likeness::exports {

void Job::advance(qint64 done, qint64 total) const {
    if (progress) progress(int(done), int(total));
    if (stop.stop_requested()) throw Stopped();
}

QString Job::photoPath(const QString& relative) const {
    return album.catalog->pathOf(relative);
}

QString Job::presentPath(const library::Photo& photo) const {
    if (photo.missing) return {};
    for (const QString& path : photo.paths)
        if (io::isFile(photoPath(path))) return photoPath(path);
    return {};
}

void Job::requireOutsidePhotos(const QString& path) const {
    if (photoFolders.hold(path))
        throw io::Failure(
            QObject::tr(
                "%1 is in the photo folder, which Likeness leaves as it is. Choose a place outside it.")
                .arg(path));
}

void Job::saveFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    requireOutsidePhotos(path);
    requireReplaceable(path, options.replace);
    io::saveFile(path, [&](QIODevice& file) {
        write(file);
        advance(1, 1);
        requireReplaceable(path, options.replace);  // again, since writing can take minutes
    });
    rememberExport(path);
    summary.written = 1;
    summary.file = path;
}

people::PhotoDate dateOf(const album::Snapshot& album, const library::Photo& photo) {
    return album.result->dateOf(photo.id, photo.dates);
}

QString captionOf(const album::Snapshot& album, const library::Photo& photo) {
    const auto edited = album.result->captions.find(photo.id);
    return edited == album.result->captions.end() ? photo.caption : QString::fromStdString(edited->second);
}

}  // namespace likeness::exports
