#pragma once

#include <QFont>
#include <QPalette>

#include "ui/explore/canvas/view.h"

namespace likeness::ui::explore {

/// All that one picture of the canvas shows. It is a copy, so it can be painted on any thread.
struct Frame {
    Scene scene;
    /// May trail `scene` by a moment, but has the same data set.
    Findings findings;
    Display display;
    /// While stepping, the step is shown in place of the answers and their layers.
    std::optional<Step> step;
    View view;
    QPalette palette;
    QFont font;

    bool shows(Layer layer) const { return !step && display.layers.testFlag(layer) && applies(layer, scene); }
    bool showsHeat() const { return shows(Layer::Heat) && !scene.query.group.empty(); }
    /// The method whose answer is in front.
    Method method() const { return findings.outcome(display.method) ? display.method : Method::Exact; }
    /// Around P and Q, and the ball where that is shown.
    Extent extent() const;
    /// Around Q, the answers and the pinned points.
    Extent queryExtent() const;
    QPointF pixelOf(search::Point point) const { return view.toScreen(scene.data->projection.place(point)); }
};

}  // namespace likeness::ui::explore
