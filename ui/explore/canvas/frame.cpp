#include "ui/explore/canvas/frame.h"

namespace likeness::ui::explore {

Extent Frame::extent() const {
    Extent all = scene.extent();
    if (!shows(Layer::Ball) || scene.dimension() != 2 || scene.isOnGlobe() || scene.query.group.empty())
        return all;
    const search::Ball ball = ballAround(scene);
    for (const double reach : {-ball.radius, ball.radius})  // the view's margin shows the rest of the ball
        all.include(QPointF(ball.centre[0], ball.centre[1]) + QPointF(reach, reach) * 0.87);
    return all;
}

Extent Frame::queryExtent() const {
    Extent near;
    for (std::size_t row = 0; row < scene.query.group.size(); ++row) near.include(scene.queryPlace(row));
    if (const Outcome* exact = findings.outcome(Method::Exact))
        for (const search::Answer& answer : exact->answers) near.include(findings.scene.place(answer.row));
    if (const Outcome* exact = findings.outcome(Method::Exact))
        for (const roads::Route& route : exact->routes)
            for (const roads::Position& position : route)
                near.include(scene.data->projection.place(position));
    for (const std::size_t row : scene.pinned) near.include(scene.place(row));
    return near;
}

}  // namespace likeness::ui::explore
