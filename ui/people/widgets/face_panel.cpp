#include "ui/people/widgets/face_panel.h"

#include <QPainter>
#include <QStyle>

namespace likeness::ui::people_workspace {
namespace {

constexpr int kGlimpseSlots = 4;
constexpr int kGlimpseGap = 8;

}  // namespace

FacePanel::FacePanel(const Context& context, Qt::AlignmentFlag side) : PhotoView(context), side_(side) {}

void FacePanel::setGlimpse(const Faces& glimpse) {
    glimpse_.assign(glimpse.begin(),
                    glimpse.begin() + std::min<qsizetype>(std::ssize(glimpse), kGlimpseSlots));
    update();
}

void FacePanel::setWholePhoto(bool whole) {
    whole_ = whole;
    setTurned(false);
}

void FacePanel::preloadPhoto(FaceId face) {
    context().pictures.preloadPhoto(context().overview().photoOf(face), rect(), devicePixelRatio());
}

QRect FacePanel::pictureArea() const {
    if (showsPhoto()) return photoArea().toRect();
    const int room =
        side_ == Qt::AlignHCenter ? width() : (width() - kGlimpseGap) * kGlimpseSlots / (kGlimpseSlots + 1);
    const int side = std::min(height(), room);
    return QStyle::alignedRect(Qt::LeftToRight, side_ | Qt::AlignVCenter, {side, side}, rect());
}

void FacePanel::paintEvent(QPaintEvent* event) {
    if (showsPhoto() || face() == 0) return PhotoView::paintEvent(event);
    QPainter painter(this);
    const QRect large = pictureArea();
    const int side = (large.height() - (kGlimpseSlots - 1) * kGlimpseGap) / kGlimpseSlots;
    QRect small(side_ == Qt::AlignLeft ? large.right() + 1 + kGlimpseGap : large.left() - kGlimpseGap - side,
                large.top(), side, side);
    for (const FaceId other : glimpse_) {
        context().pictures.paintFace(painter, small, other, palette());
        small.translate(0, side + kGlimpseGap);
    }
    context().pictures.paintFace(painter, large, face(), palette());  // last, so that it loads first
}

void FacePanel::clickAt(QPointF point) {
    if (!isTurned() && !isZoomed() && pictureArea().contains(point.toPoint())) Q_EMIT clicked();
}

}  // namespace likeness::ui::people_workspace
