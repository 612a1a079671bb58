#include "ui/people/pictures/pictures.h"

#include <QPainter>
#include <QPalette>

#include "core/photos/crop.h"
#include "ui/common/theme.h"

namespace likeness::ui::people_workspace {
namespace {

using Kind = PictureKey::Kind;
using Urgency = PictureLoader::Urgency;

constexpr qsizetype kCacheBytes = 128 << 20;
constexpr qsizetype kRoundedBytes = 32 << 20;
constexpr int kSmallestSide = 80;
constexpr int kThumbnailSide = 160;
constexpr int kLargestSide = 5120;

/// Sides double, so that the painter never shrinks a picture by more than half, which it does well.
int sideFor(double wanted) {
    int side = kSmallestSide;
    while (side * 1.1 < wanted && side < kLargestSide) side *= 2;
    return side;
}

void fillRounded(QPainter& painter, const QRectF& area, const QPixmap& pixmap, const QPalette& palette) {
    QBrush brush(blend(palette.color(QPalette::Window), palette.color(QPalette::WindowText), 0.08));
    if (!pixmap.isNull()) {
        // Half a pixel over, or the opposite edge of the texture shows through along the border.
        const QRectF covered = area.adjusted(-0.5, -0.5, 0.5, 0.5);
        brush = QBrush(pixmap);
        brush.setTransform(QTransform::fromTranslate(covered.x(), covered.y())
                               .scale(covered.width() / pixmap.width(), covered.height() / pixmap.height()));
    }
    const double radius = std::min(10.0, area.height() / 12);
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(area, radius, radius);
    painter.restore();
}

/// All of a photo's faces lie the same way, so any of them tells how to turn it.
int quarterTurnsOf(const Overview& overview, const library::Photo& photo) {
    return overview.face(photo.faces.front())->quarterTurns;
}

QTransform standingUp(const Overview& overview, const library::Photo& photo) {
    return QImage::trueMatrix(QTransform().rotate(90 * quarterTurnsOf(overview, photo)), photo.size.width(),
                              photo.size.height());
}

}  // namespace

Pictures::Pictures(const Document& document)
    : document_(document),
      cache_(kCacheBytes),
      rounded_(kRoundedBytes),
      fromLibrary_(document.source().libraryFile, delivery()),
      fromPhotos_(document.source().libraryFile, delivery()) {}

PictureLoader::Deliver Pictures::delivery() {
    return [this](const PictureKey& key, const QImage& image, const QString& problem) {
        QMetaObject::invokeMethod(this, [this, key, image, problem] {
            cache_.insert(key, new Cached{QPixmap::fromImage(image), problem}, 1024 + image.sizeInBytes());
            loaderFor(key).acknowledge(key);
            Q_EMIT arrived();
        });
    };
}

PictureLoader& Pictures::loaderFor(const PictureKey& key) {
    return key.kind == Kind::Thumbnail ? fromLibrary_ : fromPhotos_;
}

PictureKey Pictures::faceKey(FaceId face, double side) const {
    const library::Face* known = document_.overview()->face(face);
    if (!known) return {Kind::Thumbnail, face, kThumbnailSide};
    const QRect box = known->box;
    const int inPhoto = photos::portraitCrop(box).width();
    const int loadedSide = sideFor(std::min<double>(side, std::max(inPhoto, kThumbnailSide)));
    return {loadedSide > kThumbnailSide ? Kind::Portrait : Kind::Thumbnail, face, loadedSide,
            qHashMulti(0, known->photo, box.x(), box.y(), box.width())};
}

PictureKey Pictures::photoKey(const library::Photo& photo, double side) const {
    return {Kind::Photo, photo.id, sideFor(side),
            static_cast<std::size_t>(quarterTurnsOf(*document_.overview(), photo))};
}

const Pictures::Cached* Pictures::fetch(const PictureKey& key, FaceId face, Urgency urgency) {
    if (const Cached* cached = cache_.object(key)) return cached;
    const Overview& overview = *document_.overview();
    if (key.kind == Kind::Thumbnail) {
        fromLibrary_.request({key}, urgency);
    } else if (const library::Photo* photo = overview.photoOf(face)) {
        const int photoSide = std::max(photo->size.width(), photo->size.height());
        library::Face shown = *overview.face(face);
        if (key.kind == Kind::Photo) shown.quarterTurns = quarterTurnsOf(overview, *photo);
        fromPhotos_.request({key, overview.pathOf(*photo), photoSide, shown}, urgency);
    }
    return nullptr;
}

QPixmap Pictures::smallerCached(PictureKey key) const {
    while ((key.side /= 2) >= kSmallestSide)
        if (const Cached* cached = cache_.object(key); cached && !cached->pixmap.isNull())
            return cached->pixmap;
    return {};
}

void Pictures::paintFace(QPainter& painter, const QRectF& square, FaceId face, const QPalette& palette) {
    const PictureKey key = faceKey(face, square.width() * painter.device()->devicePixelRatio());
    const Cached* cached = fetch(key, face, Urgency::OnScreen);
    if (key.kind == Kind::Portrait && (!cached || cached->pixmap.isNull()))
        cached = fetch(faceKey(face, kThumbnailSide), face, Urgency::OnScreen);
    if (!cached || cached->pixmap.isNull()) return fillRounded(painter, square, {}, palette);
    painter.drawPixmap(square.topLeft(), roundedForScreen(cached->pixmap, square.width(),
                                                          painter.device()->devicePixelRatio(), palette));
}

QPixmap Pictures::roundedForScreen(const QPixmap& source, double side, double pixelRatio,
                                   const QPalette& palette) {
    const int pixels = std::max(1, qRound(side * pixelRatio));
    const std::pair key(source.cacheKey(), pixels);
    if (const QPixmap* known = rounded_.object(key); known && known->devicePixelRatio() == pixelRatio)
        return *known;
    QPixmap pixmap(pixels, pixels);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    fillRounded(painter, {QPointF(), pixmap.deviceIndependentSize()}, source, palette);
    painter.end();
    rounded_.insert(key, new QPixmap(pixmap), qsizetype{4} * pixels * pixels);
    return pixmap;
}

QRectF Pictures::photoArea(const QRectF& frame, FaceId face) const {
    const library::Photo* photo = document_.overview()->photoOf(face);
    if (!photo) return frame;
    const QSizeF size = standingUp(*document_.overview(), *photo).mapRect(QRect({}, photo->size)).size();
    QRectF area(QPointF(), size.scaled(frame.size(), Qt::KeepAspectRatio));
    area.moveCenter(frame.center());
    return area.toRect();
}

QTransform Pictures::placement(const QRectF& frame, FaceId face) const {
    const library::Photo* photo = document_.overview()->photoOf(face);
    if (!photo) return {};
    const QRectF area = photoArea(frame, face);
    const double scale =
        std::max(area.width(), area.height()) / std::max(photo->size.width(), photo->size.height());
    return standingUp(*document_.overview(), *photo) *
           QTransform::fromTranslate(area.x(), area.y()).scale(scale, scale);
}

QRectF Pictures::boxArea(const QRectF& frame, FaceId face) const {
    const library::Face* known = document_.overview()->face(face);
    return known ? placement(frame, face).mapRect(QRectF(known->box)) : QRectF();
}

void Pictures::paintPhoto(QPainter& painter, const QRectF& frame, FaceId face, const QPalette& palette) {
    const library::Photo* photo = document_.overview()->photoOf(face);
    if (!photo) return;
    const QRectF area = photoArea(frame, face);
    const double side = std::max(area.width(), area.height()) * painter.device()->devicePixelRatio();
    const PictureKey key = photoKey(*photo, side);
    const Cached* cached = photo->missing ? nullptr : fetch(key, face, Urgency::OnScreen);
    const QPixmap pixmap = cached ? cached->pixmap : smallerCached(key);
    fillRounded(painter, area, pixmap, palette);
    if (!pixmap.isNull() || (!cached && !photo->missing)) return;

    // The library still has the face.
    const double faceSide = std::min<double>(kThumbnailSide, 0.55 * std::min(area.width(), area.height()));
    const QRectF square(area.center() - QPointF(0.5, 0.7) * faceSide, QSizeF(faceSide, faceSide));
    paintFace(painter, square, face, palette);
    painter.setPen(palette.color(QPalette::PlaceholderText));
    painter.drawText(QRectF(QPointF(area.left(), square.bottom() + 6), area.bottomRight()),
                     Qt::AlignHCenter | Qt::TextWordWrap, cached ? cached->problem : tr("Photo missing"));
}

void Pictures::preloadFace(FaceId face, double side) {
    const PictureKey key = faceKey(face, side);
    fetch(key, face, Urgency::Soon);
    if (key.kind == Kind::Portrait) fetch(faceKey(face, kThumbnailSide), face, Urgency::Soon);
}

void Pictures::preloadPhoto(FaceId face, double side) {
    if (const library::Photo* photo = document_.overview()->photoOf(face))
        fetch(photoKey(*photo, side), face, Urgency::Soon);
}

void Pictures::forgetRequests() {
    fromLibrary_.clear();
    fromPhotos_.clear();
}

void Pictures::forgetProblems() {
    for (const PictureKey& key : cache_.keys())
        if (cache_.object(key)->pixmap.isNull()) cache_.remove(key);
    Q_EMIT arrived();
}

}  // namespace likeness::ui::people_workspace
