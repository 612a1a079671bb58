#pragma once

#include <QDir>
#include <QTemporaryDir>

#include "core/album/scan/scan.h"
#include "core/album/session/album.h"
#include "tests/blocks/blocks.h"

namespace likeness::album {

/// A folder of block photos with its library.
class Shelf {
public:
    Shelf() { QDir().mkpath(folder); }

    QString path(const QString& name) const { return folder + '/' + name; }
    QString outside(const QString& name) const { return root_.filePath(name); }

    void put(const QString& name, const QImage& image) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        image.save(path(name), "PNG");
        touch(name);
    }
    void put(const QString& name, int scene, const std::vector<int>& people) const {
        put(name, test::blockPhoto(scene, people));
    }
    /// A DNG that holds only its JPEG preview.
    void putRaw(const QString& name, const QImage& image) const;
    /// An XMP sidecar with these properties.
    void putSidecar(const QString& photo, const QByteArray& properties) const;
    /// A test changes files faster than the clock ticks.
    void touch(const QString& name) const {
        static int seconds = 0;
        QFile file(path(name));
        if (file.open(QIODevice::Append))
            file.setFileTime(QDateTime::fromSecsSinceEpoch(1'600'000'000 + ++seconds),
                             QFile::FileModificationTime);
    }

    library::ScanOptions options() const { return {file, folder, outside("no-models"), test::blockWorker()}; }
    library::ScanSummary scan() const { return library::scan(options()); }
    Snapshot snapshot() const { return Album(file, folder, 1, Album::Access::Read).snapshot(); }

private:
    QTemporaryDir root_;

public:
    QString folder = outside("photos");
    QString file = outside("library.likeness");
};

/// The XMP property that names the face at `box` of a block photo.
QByteArray regionXmp(const QByteArray& name, const QRectF& box = {7, 18, 30, 28});

inline library::Photo photoAt(const Snapshot& snapshot, const QString& path) {
    for (const auto& [id, photo] : snapshot.catalog->photos)
        if (photo.paths.contains(path) && !photo.missing) return photo;
    return {};
}

/// The name of the first face's person; "?" where the photo has no face.
inline QString nameAt(const Snapshot& snapshot, const QString& path, std::size_t place = 0) {
    const library::Photo photo = photoAt(snapshot, path);
    for (const people::Person& person : snapshot.result->people)
        for (const people::Moment& moment : person.timeline)
            if (place < photo.faces.size() && moment.face == photo.faces[place])
                return QString::fromStdString(person.name);
    return "?";
}

inline void giveName(Album& album, const QString& path, const std::string& name, std::size_t place = 0) {
    album.apply({{people::Naming{photoAt(album.snapshot(), path).faces.at(place), name}}}, "Name");
}

}  // namespace likeness::album
