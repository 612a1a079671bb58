#include "core/photos/tags/sidecar_files.h"

#include <QFile>

#include "core/common/io/failure.h"
#include "core/common/io/file_names.h"
#include "core/common/io/files.h"
#include "core/common/io/system.h"

namespace likeness::photos {

QString fileNameOf(const QString& path) {
    return path.mid(path.lastIndexOf('/') + 1);
}

QStringList sidecarsBeside(const QString& photoPath, FileKind kind) {
    const QString folder = photoPath.left(photoPath.lastIndexOf('/') + 1);
    QStringList paths;
    for (const QString& name : sidecarNames(fileNameOf(photoPath), kind))
        if (io::isFile(folder + name)) paths << folder + name;
    return paths;
}

QStringList picasaContactFiles(const QString& photoPath) {
    std::error_code ignored;
    std::filesystem::path place =
        std::filesystem::absolute(io::toPath(photoPath), ignored).lexically_normal();
    QStringList paths;
    for (bool isAbove = false; place.has_relative_path(); isAbove = true) {
        place = place.parent_path();
        const QString folder = io::fromPath(place) + '/';
        if (isAbove) paths << sidecarsBeside(folder, FileKind::PicasaSidecar);
        for (const char* name : {"contacts.xml", "contacts/contacts.xml", "Picasa2/contacts/contacts.xml"})
            if (io::isFile(folder + name)) paths << folder + name;
    }
    return paths;
}

QByteArray readSidecar(const QString& path) {
    const auto file = io::openFile(path);
    if (file->size() > kMostSidecarMegabytes * qint64(1'000'000))
        throw io::Failure(
            QObject::tr("It is larger than the limit of %1 MB for a sidecar.").arg(kMostSidecarMegabytes));
    QByteArray bytes = file->readAll();
    if (file->error() != QFile::NoError)
        throw io::Failure(QObject::tr("It cannot be read: %1.").arg(file->errorString()));
    return bytes;
}

}  // namespace likeness::photos
