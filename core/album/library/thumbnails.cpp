#include "core/album/library/thumbnails.h"

#include <QFileInfo>

#include "core/album/library/database.h"
#include "core/common/io/failure.h"

namespace likeness::library {

Thumbnails::Thumbnails(const QString& libraryFile) {
    const QFileInfo file(libraryFile);
    if (!file.exists()) throw io::Failure(QObject::tr("There is no library at %1.").arg(libraryFile));
    database_ = std::make_unique<Database>(file.absoluteFilePath(), Database::Access::Read);
}

Thumbnails::~Thumbnails() = default;

QImage Thumbnails::face(FaceId id) {
    return QImage::fromData(jpeg(id), "JPEG");
}

QByteArray Thumbnails::jpeg(FaceId id) {
    return database_->scalar("SELECT jpeg FROM thumbnails WHERE face = ?", {qint64(id)}).toByteArray();
}

}  // namespace likeness::library
