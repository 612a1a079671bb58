#include "core/album/exports/job.h"

namespace likeness::exports {

void Job::advance(qint64 done, qint64 total) const {
    if (progress) progress(int(done), int(total));
    if (stop.stop_requested()) throw Stopped();
}

void Job::passOver(const QString& path, const QString& reason) {
    if (path.isEmpty())
        ++summary.missing;
    else
        summary.refused.push_back({path, reason});
}

QString Job::photoPath(const QString& relative) const {
    return album.catalog->pathOf(relative);
}

QString Job::presentPath(const library::Photo& photo) const {
    return exports::presentPath(*album.catalog, photo);
}

void Job::requireOutsidePhotos(const QString& path) const {
    photoFolders.requireOutside(path);
}

void Job::saveFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    saveExport(photoFolders, path, options.replace, [&](QIODevice& file) {
        write(file);
        advance(1, 1);
    });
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

QString placeOf(const album::Snapshot& album, const library::Photo& photo) {
    const auto edited = album.result->places.find(photo.id);
    return edited == album.result->places.end() ? photo.place : QString::fromStdString(edited->second);
}

}  // namespace likeness::exports
