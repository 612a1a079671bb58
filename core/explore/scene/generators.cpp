#include "core/explore/scene/generators.h"

#include <QRandomGenerator>

#include <numbers>

namespace likeness::explore {
namespace {

struct Blob {
    QPointF centre;
    double deviation;
};

/// `size` is the side of the square or the diameter of the ring, around the middle of the unit square.
search::PointSet scatter(Spread spread, int count, double size, const std::vector<Blob>& blobs,
                         QRandomGenerator& chance, const std::stop_token& stop) {
    const auto direction = [&] {
        const double angle = chance.bounded(2 * std::numbers::pi);
        return QPointF(std::cos(angle), std::sin(angle));
    };
    std::vector<double> coordinates;
    coordinates.reserve(2 * static_cast<std::size_t>(count));
    for (int made = 0; made < count; ++made) {
        if (stop.stop_requested()) throw search::Cancelled();
        QPointF point(0.5, 0.5);
        if (spread == Spread::Uniform) {
            point += QPointF{chance.generateDouble() - 0.5, chance.generateDouble() - 0.5} * size;
        } else if (spread == Spread::Ring) {
            point += direction() * size / 2;
        } else {
            const Blob& blob = blobs[chance.bounded(static_cast<int>(blobs.size()))];
            const double reach = std::sqrt(-2 * std::log(1 - chance.generateDouble()));  // Box and Muller
            point = blob.centre + direction() * reach * blob.deviation;
        }
        coordinates.push_back(point.x());
        coordinates.push_back(point.y());
    }
    return search::PointSet(2, std::move(coordinates));
}

}  // namespace

DisplayedScene generate(const Recipe& recipe, const std::stop_token& stop) {
    QRandomGenerator chance(recipe.seed);
    std::vector<Blob> blobs(40);
    for (Blob& blob : blobs)
        blob = {{0.08 + chance.bounded(0.84), 0.08 + chance.bounded(0.84)}, 0.008 + chance.bounded(0.03)};
    auto data = std::make_shared<DataSet>(scatter(recipe.data, recipe.dataPoints, 1, blobs, chance, stop),
                                          search::Metric::Euclidean, search::PointSet(), stop);
    data->example = true;

    Scene scene(data);
    scene.query.group = scatter(recipe.query, recipe.queryPoints, 0.5, {{{0.5, 0.5}, 0.08}}, chance, stop);
    scene.query.phi = 0.5;
    scene.title = recipe.data == Spread::Uniform ? QObject::tr("Uniform points")
                  : recipe.data == Spread::Ring  ? QObject::tr("A ring of points")
                                                 : QObject::tr("Clustered points");
    scene.about = recipe.data == Spread::Ring || recipe.query == Spread::Ring
                      ? QObject::tr(
                            "On a ring many points are almost equally good. The exact search shows the "
                            "best so far at once, and then proves it.")
                      : QObject::tr(
                            "Drag a query point. The Boxes layer shows how little of P the exact search "
                            "has to look at.");
    return {scene, {}};
}

}  // namespace likeness::explore
