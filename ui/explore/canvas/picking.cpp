#include "ui/explore/canvas/picking.h"

namespace likeness::ui::explore {

constexpr double kPointerReach = 9;
constexpr double kAnswerMarkReach = 6;
constexpr std::size_t kMostGrabbableDots = 600;

std::optional<Hit> pick(const Frame& frame, const Background& background, PointRole toolsSet, QPointF pixel) {
    const Scene& scene = frame.scene;
    const auto gapTo = [&](search::Point point) { return QLineF(frame.pixelOf(point), pixel).length(); };
    std::optional<Hit> inQuery, inData;
    double least = kPointerReach;
    for (std::size_t row = 0; row < scene.query.group.size(); ++row) {
        const double gap = gapTo(scene.query.group[row]);
        if (gap <= least) inQuery = {PointRole::Query, row};
        least = std::min(least, gap);
    }
    if (const auto row = background.rowAt(pixel, frame.view, kPointerReach); row && scene.contains(*row))
        inData = {PointRole::Data, *row};
    // Among crowded points, the user is aiming at an answer's mark.
    if (const Outcome* exact = frame.findings.outcome(Method::Exact);
        exact && inData && background.points()->isDense()) {
        for (const search::Answer& answer : exact->answers)
            if (scene.contains(answer.row) && gapTo(scene.point(answer.row)) < kAnswerMarkReach)
                inData->row = answer.row;
    }
    for (const std::size_t row : scene.pinned)
        if (gapTo(scene.point(row)) < kAnswerMarkReach) inData = {PointRole::Data, row};
    if (const Outcome* front = frame.findings.outcome(frame.method()); front && scene.data->pictures) {
        const std::size_t row = front->answers[0].row;  // its picture lies on top of the others
        if (scene.contains(row) && thumbnailAt(frame.pixelOf(scene.point(row))).contains(pixel))
            inData = {PointRole::Data, row};
    }
    return inData && (toolsSet == PointRole::Data || !inQuery) ? inData : inQuery;
}

bool canGrab(const Hit& hit, const Scene& scene, const PointLayer* points, PointRole toolsSet) {
    if (hit.role == PointRole::Query || toolsSet == PointRole::Data) return true;
    return points && !points->isDense() && points->dots().size() <= kMostGrabbableDots &&
           !scene.data->pictures;
}

}  // namespace likeness::ui::explore
