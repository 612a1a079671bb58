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

void paintSilhouette(QPainter& painter, const QRectF& square, const QPalette& palette) {
    fillRounded(painter, square, {}, palette);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width(), square.height());
    painter.setPen(Qt::NoPen);
    painter.setBrush(blend(palette.color(QPalette::Window), palette.color(QPalette::WindowText), 0.2));
    painter.drawEllipse(QPointF(0.5, 0.42), 0.19, 0.21);
    painter.drawChord(QRectF(0.16, 0.68, 0.68, 0.64), 0, 180 * 16);
    painter.restore();
}

/// All of a photo's faces lie the same way, so any of them tells how to turn it. A print stands already.
int turnsToStandUp(const Overview& overview, const library::Photo& photo) {
    return photo.faces.empty() || !photo.part.corners.isEmpty()
               ? 0
               : overview.face(photo.faces.front())->quarterTurns;
}

QSize shownSize(const Overview& overview, const library::Photo& photo) {
    const QSize size = photos::sizeOf(photo.part, photo.size);
    return turnsToStandUp(overview, photo) % 2 == 0 ? size : size.transposed();
}

}  // namespace

Pictures::Pictures(const Document& document, const QString& workerProgram)
    : document_(document),
      cache_(kCacheBytes),
      rounded_(kRoundedBytes),
      fromLibrary_(document.source().libraryFile, workerProgram, delivery()),
      fromPhotos_(document.source().libraryFile, workerProgram, delivery()) {}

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
            qHashMulti(0, known->photo, box.x(), box.y(), box.width(), known->quarterTurns)};
}

PictureKey Pictures::photoKey(const library::Photo& photo, double side) const {
    std::size_t cut = turnsToStandUp(*document_.overview(), photo);
    for (const QPointF corner : photo.part.corners) cut = qHashMulti(cut, corner.x(), corner.y());
    return {Kind::Photo, photo.id, sideFor(side), qHashMulti(cut, int{restoring_})};
}

const Pictures::Cached* Pictures::fetch(const PictureKey& key, Urgency urgency, const library::Photo* shown) {
    if (const Cached* cached = cache_.object(key)) return cached;
    const Overview& overview = *document_.overview();
    PictureLoader::Request request{key};
    if (key.kind != Kind::Thumbnail) {
        const library::Face* face = key.kind == Kind::Portrait ? overview.face(key.id) : nullptr;
        const library::Photo& photo = face ? overview.catalog().photos.at(face->photo) : *shown;
        request = {key,
                   overview.pathOf(photo),
                   photo.part,
                   std::max(photo.size.width(), photo.size.height()),
                   face ? face->box : QRect(),
                   face ? face->quarterTurns : turnsToStandUp(overview, photo),
                   restoring_};
    }
    loaderFor(key).request(request, urgency);
    return nullptr;
}

QPixmap Pictures::smallerCached(PictureKey key) const {
    while ((key.side /= 2) >= kSmallestSide)
        if (const Cached* cached = cache_.object(key); cached && !cached->pixmap.isNull())
            return cached->pixmap;
    return {};
}

void Pictures::paintFace(QPainter& painter, const QRectF& square, FaceId face, const QPalette& palette) {
    if (face == 0) return paintSilhouette(painter, square, palette);
    const PictureKey key = faceKey(face, square.width() * painter.device()->devicePixelRatio());
    const Cached* cached = fetch(key, Urgency::OnScreen);
    if (key.kind == Kind::Portrait && (!cached || cached->pixmap.isNull()))
        cached = fetch(faceKey(face, kThumbnailSide), Urgency::OnScreen);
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

QRectF Pictures::photoArea(const QRectF& frame, const library::Photo& photo) const {
    QRectF area(QPointF(),
                QSizeF(shownSize(*document_.overview(), photo)).scaled(frame.size(), Qt::KeepAspectRatio));
    area.moveCenter(frame.center());
    return area.toRect();
}

QRectF Pictures::photoArea(const QRectF& frame, FaceId face) const {
    const library::Photo* photo = document_.overview()->photoOf(face);
    return photo ? photoArea(frame, *photo) : frame;
}

QTransform Pictures::placement(const QRectF& frame, const library::Photo& photo) const {
    const QRectF area = photoArea(frame, photo);
    const QSize size = photos::sizeOf(photo.part, photo.size);
    const double scale = std::max(area.width(), area.height()) / std::max(size.width(), size.height());
    const QTransform turn = QTransform().rotate(90 * turnsToStandUp(*document_.overview(), photo));
    return QImage::trueMatrix(turn, size.width(), size.height()) *
           QTransform::fromTranslate(area.x(), area.y()).scale(scale, scale);
}

QRectF Pictures::boxArea(const QRectF& frame, FaceId face) const {
    const library::Photo* photo = document_.overview()->photoOf(face);
    if (!photo) return {};
    return placement(frame, *photo)
        .mapRect(photos::boxInPart(document_.overview()->face(face)->box, photo->part, photo->size));
}

QPolygonF Pictures::outlineOn(const QRectF& frame, const library::Photo& page,
                              const QPolygonF& corners) const {
    return (QTransform::fromScale(page.size.width(), page.size.height()) *
            photos::toPage(page.part, page.size).inverted() * placement(frame, page))
        .map(corners);
}

QRect Pictures::boxOnPage(const QRectF& frame, const library::Photo& photo, const QRectF& drawn) const {
    return photos::boxOnPage(placement(frame, photo).inverted().mapRect(drawn), photo.part, photo.size)
        .toRect();
}

void Pictures::paintPhoto(QPainter& painter, const QRectF& frame, FaceId face, const QPalette& palette) {
    if (const library::Photo* photo = document_.overview()->photoOf(face))
        paintPhoto(painter, frame, *photo, palette);
}

void Pictures::paintPhoto(QPainter& painter, const QRectF& frame, const library::Photo& photo,
                          const QPalette& palette) {
    const QRectF area = photoArea(frame, photo);
    const double side = std::max(area.width(), area.height()) * painter.device()->devicePixelRatio();
    const PictureKey key = photoKey(photo, side);
    const Cached* cached = photo.missing ? nullptr : fetch(key, Urgency::OnScreen, &photo);
    const QPixmap pixmap = cached ? cached->pixmap : smallerCached(key);
    fillRounded(painter, area, pixmap, palette);
    if (!pixmap.isNull() || (!cached && !photo.missing)) return;

    // The library still has its faces.
    const double faceSide = std::min<double>(kThumbnailSide, 0.55 * std::min(area.width(), area.height()));
    const QRectF square(area.center() - QPointF(0.5, 0.7) * faceSide, QSizeF(faceSide, faceSide));
    if (!photo.faces.empty()) paintFace(painter, square, photo.faces.front(), palette);
    painter.setPen(palette.color(QPalette::PlaceholderText));
    painter.drawText(QRectF(QPointF(area.left(), square.bottom() + 6), area.bottomRight()),
                     Qt::AlignHCenter | Qt::TextWordWrap, cached ? cached->problem : tr("Photo missing"));
}

void Pictures::preloadFace(FaceId face, double side) {
    const PictureKey key = faceKey(face, side);
    fetch(key, Urgency::Soon);
    if (key.kind == Kind::Portrait) fetch(faceKey(face, kThumbnailSide), Urgency::Soon);
}

void Pictures::preloadPhoto(const library::Photo* photo, const QRectF& frame, double pixelRatio) {
    if (!photo) return;
    const QRectF area = photoArea(frame, *photo);
    fetch(photoKey(*photo, std::max(area.width(), area.height()) * pixelRatio), Urgency::Soon, photo);
}

void Pictures::setRestoring(bool restoring) {
    restoring_ = restoring;
    Q_EMIT restoringChanged(restoring);
    Q_EMIT arrived();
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
