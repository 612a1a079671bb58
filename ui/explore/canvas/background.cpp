#include "ui/explore/canvas/background.h"

#include "ui/explore/canvas/axes.h"

namespace likeness::ui::explore {
namespace {

/// Up to this many points are drawn within the repaint itself.
constexpr std::size_t kMostPointsDrawnAtOnce = 1000;
/// Drawn beyond each edge, so that panning uncovers points and not a blank.
constexpr int kPanningMargin = 64;

View pointView(const Frame& frame) {
    return frame.view.withMargin(frame.scene.size() > kMostPointsDrawnAtOnce ? kPanningMargin : 8);
}

}  // namespace

void Background::follow(const Scene& before, const Scene& now) {
    if (!now.hasSameData(before)) points_.invalidate();
    heat_.invalidate();
    roadHeat_.invalidate();
    if (now.roads != before.roads || now.data != before.data) {
        roads_.clear();
        roadHeat_.clear();
    }
    if (now.backdrop != before.backdrop || now.data != before.data) backdrop_.clear();
    if (now.data == before.data) return;
    points_.clear();
    heat_.clear();
}

void Background::invalidate() {
    backdrop_.invalidate();
    roads_.invalidate();
    roadHeat_.invalidate();
    points_.invalidate();
    heat_.invalidate();
}

void Background::paint(QPainter& painter, const Frame& frame, double pixelRatio) {
    const bool atOnce = frame.scene.size() <= kMostPointsDrawnAtOnce && !frame.scene.data->pictures;
    points_.refresh(frame.scene, pointView(frame), pixelRatio, frame.palette, atOnce);
    const bool onRoads = frame.scene.roads != nullptr;
    frame.showsHeat() && !onRoads ? heat_.refresh(frame.scene, frame.view, pixelRatio, frame.palette, false)
                                  : heat_.clear();
    frame.showsHeat() && onRoads
        ? roadHeat_.refresh(frame.scene, frame.view, pixelRatio, frame.palette, false)
        : roadHeat_.clear();
    if (onRoads) roads_.refresh(frame.scene, pointView(frame), pixelRatio, frame.palette, false);
    if (frame.scene.backdrop)
        backdrop_.refresh(frame.scene, pointView(frame), pixelRatio, frame.palette, false);
    painter.fillRect(frame.view.rect(), frame.palette.color(QPalette::Base));
    heat_.paint(painter, frame.view);
    coverWhatIsOffTheMap(painter, frame);
    if (frame.scene.isOnGlobe()) paintGraticule(painter, frame);
    backdrop_.paint(painter, frame.view);
    roads_.paint(painter, frame.view);
    roadHeat_.paint(painter, frame.view);
    points_.paint(painter, frame.view);
}

bool Background::isSharp(const Frame& frame, double pixelRatio) const {
    return (!frame.scene.backdrop || backdrop_.isSharp(pointView(frame), pixelRatio)) &&
           points_.isSharp(pointView(frame), pixelRatio) &&
           (!frame.scene.roads || roads_.isSharp(pointView(frame), pixelRatio)) &&
           (!frame.showsHeat() || heat_.isSharp(frame.view, pixelRatio) ||
            roadHeat_.isSharp(frame.view, pixelRatio));
}

}  // namespace likeness::ui::explore
