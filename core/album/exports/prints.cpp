// Each print on a page, and each page of a TIFF, as a file of its own.
#include <QObject>
#include <QSet>

#include "core/album/exports/parts.h"
#include "core/album/exports/photo_reader.h"
#include "core/common/io/files.h"
#include "core/common/io/system.h"

namespace likeness::exports {
namespace {

void savePrint(Job& job, const QString& file, const QByteArray& jpeg) {
    job.requireOutsidePhotos(file);
    if (io::isFile(file) && io::openFile(file)->readAll() == jpeg) {
        ++job.summary.unchanged;
    } else if (std::filesystem::exists(std::filesystem::symlink_status(io::toPath(file))) &&
               !isUnchangedExport(file)) {
        job.summary.refused.push_back(
            {file, QObject::tr("Likeness did not write this file, or it has changed since.")});
    } else {
        io::makeFoldersAbove(file);
        io::saveFile(file, jpeg);
        rememberExport(file);
        ++job.summary.written;
    }
}

}  // namespace

void writePrints(Job& job, const QString& out) {
    job.requireOutsidePhotos(out);
    requireSomePhoto(*job.album.catalog);
    const PartNumbers numbers = numberParts(*job.album.catalog);
    PhotoReader reader(job);
    QSet<QString> taken;  // in one letter case, as some drives have only one
    for (const auto& [id, number] : numbers) {
        job.advance(taken.size(), std::ssize(numbers));
        const library::Photo& photo = job.album.catalog->photos.at(id);
        const QString& path = photo.paths.front();
        const QString folder = path.section('/', 0, -2, QString::SectionSkipEmpty);
        const QString stem = (folder.isEmpty() ? out : out + '/' + folder) + '/' + stemOfPart(path, number);
        QString file = stem + ".jpg";
        for (int copy = 2; taken.contains(file.toCaseFolded()); ++copy)  // scan.png beside scan.tif
            file = stem + " (" + QString::number(copy) + ").jpg";
        taken << file.toCaseFolded();
        if (const QByteArray jpeg = reader.readAsFile(photo); !jpeg.isEmpty()) savePrint(job, file, jpeg);
    }
}

}  // namespace likeness::exports
