#include "ui/people/widgets/face_panel.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

#include "ui/people/pictures/marks.h"

namespace likeness::ui::people_workspace {
namespace {

constexpr int kGlimpseSlots = 4;
constexpr int kGlimpseGap = 8;

}  // namespace

FacePanel::FacePanel(Pictures& pictures, Qt::AlignmentFlag side) : pictures_(pictures), side_(side) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&pictures, &Pictures::arrived, this, qOverload<>(&QWidget::update));
}

void FacePanel::setFace(FaceId face, const Faces& glimpse) {
    face_ = face;
    glimpse_.assign(glimpse.begin(),
                    glimpse.begin() + std::min<qsizetype>(std::ssize(glimpse), kGlimpseSlots));
    update();
}

void FacePanel::setWholePhoto(bool whole) {
    whole_ = whole;
    update();
}

void FacePanel::preloadPhoto(FaceId face) {
    pictures_.preloadPhoto(pictures_.overview().photoOf(face), rect(), devicePixelRatio());
}

QRect FacePanel::pictureArea() const {
    if (whole_) return pictures_.photoArea(rect(), face_).toRect();
    const int room =
        side_ == Qt::AlignHCenter ? width() : (width() - kGlimpseGap) * kGlimpseSlots / (kGlimpseSlots + 1);
    const int side = std::min(height(), room);
    return QStyle::alignedRect(Qt::LeftToRight, side_ | Qt::AlignVCenter, {side, side}, rect());
}

void FacePanel::paintEvent(QPaintEvent* /*event*/) {
    if (face_ == 0) return;
    QPainter painter(this);
    if (whole_) {
        pictures_.paintPhoto(painter, rect(), face_, palette());
        return paintBox(painter, pictures_.boxArea(rect(), face_), true, palette());
    }
    const QRect large = pictureArea();
    const int side = (large.height() - (kGlimpseSlots - 1) * kGlimpseGap) / kGlimpseSlots;
    QRect small(side_ == Qt::AlignLeft ? large.right() + 1 + kGlimpseGap : large.left() - kGlimpseGap - side,
                large.top(), side, side);
    for (const FaceId other : glimpse_) {
        pictures_.paintFace(painter, small, other, palette());
        small.translate(0, side + kGlimpseGap);
    }
    pictures_.paintFace(painter, large, face_, palette());  // last, so that it loads first
}

void FacePanel::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && pictureArea().contains(event->pos())) Q_EMIT clicked();
}

}  // namespace likeness::ui::people_workspace
