#include "core/guests/family/face_pictures.h"

#include <QPainter>
#include <QPainterPath>

#include "core/common/io/failure.h"
#include "core/photos/bare_jpeg.h"
#include "core/photos/crop.h"

namespace likeness::guests {
namespace {

constexpr int kPortraitSide = 400;
constexpr int kWholeSide = 1200;
constexpr int kPageSide = 2000;

QImage fitted(const QImage& image, int side) {
    return image.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

/// In two colours, so that it shows on any picture.
void drawFrame(QImage& image, const QPainterPath& frame) {
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(Qt::black, 9), QPen(Qt::white, 5)}) painter.strokePath(frame, pen);
}

}  // namespace

FaceSource FaceSource::of(const library::Catalog& catalog, library::FaceId face) {
    const library::Face& found = catalog.faces.at(face);
    const library::Photo& photo = catalog.photos.at(found.photo);
    FaceSource source{found, catalog.pathOf(photo.paths.first()), photo.size, photo.part};
    if (const auto back = catalog.photos.find(photo.back);
        back != catalog.photos.end() && !back->second.missing) {
        source.backPath = catalog.pathOf(back->second.paths.first());
        source.backPart = back->second.part;
    }
    return source;
}

bool FaceSource::liesOnPage() const {
    // A photo that was only turned is a print that fills its page.
    return !part.corners.isEmpty() && !part.corners.boundingRect().contains(QRectF(0.01, 0.01, 0.98, 0.98));
}

FacePictures::FacePictures(const QString& libraryFile, const QString& workerProgram)
    : thumbnails_(libraryFile), decoder_(workerProgram) {}

QImage FacePictures::unframedPhoto(const FaceSource& source) {
    const QImage image = decoder_.decode(source.path, kWholeSide, source.part).image;
    const int turns = source.face.quarterTurns - photos::quarterTurnsOf(source.part, source.pageSize);
    return image.scaled(kWholeSide, kWholeSide, Qt::KeepAspectRatio, Qt::SmoothTransformation)
        .transformed(QTransform().rotate(90 * turns));
}

QByteArray FacePictures::portrait(const FaceSource& source) {
    const qint64 pageSide = std::max(source.pageSize.width(), source.pageSize.height());
    const int crop = std::max(1, photos::portraitCrop(source.face.box).width());
    const auto needed = static_cast<int>(std::min(pageSide, pageSide * kPortraitSide / crop));
    try {
        // A box is in pixels of the page, however a print lies on it.
        return photos::bareJpeg(photos::cutPortrait(decoder_.decode(source.path, needed, {source.part.page}),
                                                    source.face.box, kPortraitSide,
                                                    source.face.quarterTurns));
    } catch (const io::Failure&) {
        return thumbnail(source);
    }
}

QByteArray FacePictures::thumbnail(const FaceSource& source) {
    const QImage image = thumbnails_.face(source.face.id);
    if (image.isNull()) throw io::Failure(QObject::tr("The face has left the library."));
    return photos::bareJpeg(image);
}

QByteArray FacePictures::wholePhoto(const FaceSource& source) {
    QImage image = fitted(decoder_.decode(source.path, kWholeSide, source.part).image, kWholeSide);
    const double scale =
        image.width() / static_cast<double>(photos::sizeOf(source.part, source.pageSize).width());
    const QRectF box = QTransform::fromScale(scale, scale)
                           .mapRect(photos::boxInPart(source.face.box, source.part, source.pageSize));
    const double margin = box.width() / 5;
    QPainterPath frame;
    frame.addRoundedRect(box.adjusted(-margin, -margin, margin, margin), margin, margin);
    drawFrame(image, frame);
    const int turns = source.face.quarterTurns - photos::quarterTurnsOf(source.part, source.pageSize);
    return photos::bareJpeg(image.transformed(QTransform().rotate(90 * turns)));
}

QByteArray FacePictures::page(const FaceSource& source) {
    QImage image = fitted(decoder_.decode(source.path, kPageSide, {source.part.page}).image, kPageSide);
    QPainterPath frame;
    frame.addPolygon(QTransform::fromScale(image.width(), image.height()).map(source.part.corners));
    frame.closeSubpath();
    drawFrame(image, frame);
    const int turns = photos::quarterTurnsOf(source.part, source.pageSize);
    return photos::bareJpeg(image.transformed(QTransform().rotate(90 * turns)));
}

QByteArray FacePictures::back(const FaceSource& source) {
    return photos::bareJpeg(
        fitted(decoder_.decode(source.backPath, kWholeSide, source.backPart).image, kWholeSide));
}

}  // namespace likeness::guests
