#include "core/learn/picture_folder.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QMimeDatabase>

#include "core/common/io/failure.h"

namespace likeness::lessons {
namespace {

constexpr int kLongestSide = 800;
constexpr int kJpegQuality = 88;

QByteArray reducedPicture(const QString& path) {
    QImageReader reader(path);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    // A drawing has no pixels of its own, so it is also enlarged.
    if (size.isValid() &&
        (std::max(size.width(), size.height()) > kLongestSide || reader.format().startsWith("svg")))
        reader.setScaledSize(size.scaled(kLongestSide, kLongestSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const QImage image = reader.read();
    if (image.isNull())
        throw io::Failure(
            QObject::tr("%1 cannot be read: %2. Save it as PNG or JPEG, or move it out of the folder.")
                .arg(path, reader.errorString()));
    // A fresh image, so that the file's comments do not travel with the scene.
    QImage pixels =
        image.convertToFormat(image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    QImage bare(pixels.constBits(), pixels.width(), pixels.height(), pixels.bytesPerLine(), pixels.format());
    QBuffer encoded;
    bare.save(&encoded, image.hasAlphaChannel() ? "PNG" : "JPEG",
              image.hasAlphaChannel() ? -1 : kJpegQuality);
    return encoded.data();
}

}  // namespace

QStringList pictureFilesIn(const QString& folder) {
    const QMimeDatabase types;
    QStringList files = QDir(folder).entryList(QDir::Files, QDir::Name | QDir::IgnoreCase);
    files.removeIf([&](const QString& file) {
        return !types.mimeTypeForFile(file, QMimeDatabase::MatchExtension).name().startsWith("image/");
    });
    if (files.isEmpty()) throw io::Failure(QObject::tr("%1 holds no pictures.").arg(folder));
    return files;
}

ItemRows readPictureFolder(const QString& folder, const std::stop_token& stop) {
    const QStringList files = pictureFilesIn(folder);
    if (files.size() > kMostPictures)
        throw io::Failure(QObject::tr("%1 holds %2 pictures, and a lesson takes at most %3.")
                              .arg(folder, QString::number(files.size()), QString::number(kMostPictures)));
    QStringList stems;
    for (const QString& file : files) stems << QFileInfo(file).completeBaseName();
    ItemRows rows;
    for (int index = 0; index < files.size() && !stop.stop_requested(); ++index) {
        rows.names << (stems.count(stems[index]) == 1 ? stems[index] : files[index]);
        rows.pictures << reducedPicture(QDir(folder).filePath(files[index]));
    }
    return rows;
}

}  // namespace likeness::lessons
