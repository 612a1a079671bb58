#include "core/photos/decode.h"

#include <QFile>
#include <QImageReader>

#include "core/io/failure.h"
#include "core/photos/file_names.h"

namespace likeness::photos {

Decoded decode(const QString& path, int leastSide) {
    const auto file = openFile(path);
    if (file->size() == 0) throw io::Failure(QObject::tr("The file is empty."));
    QImageReader reader(file.get());
    reader.setAutoTransform(true);
    QSize size = reader.size();
    int divisor = 1;
    while (leastSide > 0 && divisor < 8 && std::max(size.width(), size.height()) / (2 * divisor) >= leastSide)
        divisor *= 2;
    if (divisor > 1) reader.setScaledSize(size / divisor);
    if (reader.transformation() & QImageIOHandler::TransformationRotate90) size.transpose();
    const QImage image = reader.read();
    if (image.isNull()) throw io::Failure(reader.errorString() + '.');
    return {image.convertToFormat(QImage::Format_RGB32), size};
}

}  // namespace likeness::photos
