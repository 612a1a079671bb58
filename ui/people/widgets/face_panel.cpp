#include "ui/people/widgets/face_panel.h"

#include <QMouseEvent>
#include <QPainter>

#include "ui/people/pictures/marks.h"

namespace likeness::ui::people_workspace {
namespace {

constexpr int kGlimpseSlots = 4;
constexpr int kGlimpseGap = 8;

}  // namespace

FacePanel::FacePanel(Pictures& pictures, Qt::Edge inner) : pictures_(pictures), inner_(inner) {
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

void FacePanel::preload(FaceId face, bool wholePhoto) {
    const QRectF photo = pictures_.photoArea(rect(), face);
    if (wholePhoto)
        pictures_.preloadPhoto(face, std::max(photo.width(), photo.height()) * devicePixelRatio());
    else
        pictures_.preloadFace(face, pictureArea().width() * devicePixelRatio());
}

QRect FacePanel::pictureArea() const {
    if (whole_) return pictures_.photoArea(rect(), face_).toRect();
    const int side = std::min(height(), (width() - kGlimpseGap) * kGlimpseSlots / (kGlimpseSlots + 1));
    return {inner_ == Qt::LeftEdge ? 0 : width() - side, (height() - side) / 2, side, side};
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
    QRect small(inner_ == Qt::LeftEdge ? large.right() + 1 + kGlimpseGap : large.left() - kGlimpseGap - side,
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
