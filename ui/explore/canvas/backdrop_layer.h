#pragma once

#include <QPainter>
#include <QPalette>

#include "ui/explore/canvas/view.h"

namespace likeness::ui::explore {

/// The scene's backdrop in one view, without the detail that is finer than a pixel.
class BackdropLayer {
public:
    /// The scene must have a backdrop.
    BackdropLayer(const Scene& scene, const View& view, double pixelRatio, const QPalette& palette,
                  const std::stop_token& stop = {});

    void paint(QPainter& painter) const;
    QImage toImage() const;

private:
    QSize size_;
    double pixelRatio_;
    QColor colour_;
    std::vector<QPolygonF> runs_;
};

}  // namespace likeness::ui::explore
