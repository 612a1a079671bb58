#include "ui/explore/canvas/view.h"

#include <QtMath>

namespace likeness::ui::explore {

void View::pan(QPointF pixels) {
    centreX -= pixels.x() / scaleX();
    centreY += pixels.y() / scale;
}

void View::zoom(double factor, QPointF anchor) {
    const QPointF fixed = toPlane(anchor);
    setScale(scale * factor);
    pan({0, anchor.y() - toScreen(fixed).y()});
    stretchFor(toPlane(rect().bottomLeft()).y(), toPlane(rect().topLeft()).y());
    pan({anchor.x() - toScreen(fixed).x(), 0});
}

void View::fit(const Extent& extent) {
    const Extent shown = extent.empty() ? Extent{0, 10, 0, 10} : extent;
    centreX = (shown.left + shown.right) / 2;
    centreY = (shown.bottom + shown.top) / 2;
    stretchFor(shown.bottom, shown.top);
    const double across = (shown.right - shown.left) * stretch / std::max(size.width() - 130, 40);
    const double up = (shown.top - shown.bottom) / std::max(size.height() - (isMap ? 140 : 100), 40);
    setScale(across > 0 || up > 0 ? 1 / std::max(across, up) : 100);
}

View View::withMargin(int pixels) const {
    View wider = *this;
    wider.size += QSize(2 * pixels, 2 * pixels);
    return wider;
}

void View::setScale(double wanted) {
    // Beyond this, neighbouring pixels would be the same double.
    const double finest = 1e14 / std::max({std::abs(centreX), std::abs(centreY), 1e-286});
    scale = std::max(std::min(wanted, finest), 1e-290);
}

void View::stretchFor(double bottom, double top) {
    const double latitude = (std::clamp(bottom, -90.0, 90.0) + std::clamp(top, -90.0, 90.0)) / 2;
    stretch = isMap ? std::max(0.1, std::cos(qDegreesToRadians(latitude))) : 1;
}

void Camera::fit(const Extent& extent, bool isMap) {
    fitted_ = extent;
    view_.isMap = isMap;
    view_.fit(extent);
}

void Camera::resize(QSize size) {
    view_.size = size;
    if (fitted_) view_.fit(*fitted_);
}

}  // namespace likeness::ui::explore
