#include "core/explore/results/road_methods.h"

#include <QElapsedTimer>

namespace likeness::explore {

Outcome roadOutcome(Findings& findings, Method method, const SceneIndex& index, const std::stop_token& stop) {
    const Scene& scene = findings.scene;
    const roads::RoadIndex& candidates = *index.onRoads;
    QElapsedTimer timer;
    timer.start();
    const roads::TravellingGroup group = scene.travellingGroup();
    Outcome outcome;
    if (isApproximation(method)) {
        const search::ApproximationResult result =
            roads::asum(candidates, group, approximationOptions(scene, method, stop));
        outcome.answers = {result.answer};
        outcome.bound = result.bound;
        outcome.confidence = result.confidence;
        outcome.nearestNeighbourCalls = result.nearestNeighbourCalls;
    } else {
        const roads::RoadOptions options{static_cast<std::size_t>(scene.answers), scene.apartDistance(), 1,
                                         stop};
        roads::RoadResult result = method == Method::Exact ? roads::exactSearch(candidates, group, options)
                                                           : roads::bruteForce(candidates, group, options);
        for (std::size_t rank = 0; rank < result.answers.size(); ++rank)
            findings.roadTrips[index.sceneRow(result.answers[rank].row)] =
                std::make_shared<roads::Trips>(std::move(result.trips[rank]));
        outcome.answers = std::move(result.answers);
        outcome.bound = 1;
        outcome.pointsScanned = result.candidatesMeasured;
    }
    outcome.milliseconds = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    outcome.routes = roads::routesTo(*candidates.targets.anchors()[outcome.answers[0].row], group, stop);

    Rows unmeasured = scene.pinned;
    unmeasured.push_back(index.sceneRow(outcome.answers[0].row));
    std::erase_if(unmeasured, [&](std::size_t row) { return findings.roadTrips.contains(row); });
    std::vector<roads::Trips> trips =
        roads::tripsTo(roads::anchorsOf(*scene.roads, scene.gather(unmeasured)), group, stop);
    for (std::size_t at = 0; at < trips.size(); ++at)
        findings.roadTrips[unmeasured[at]] = std::make_shared<roads::Trips>(std::move(trips[at]));
    findings.leftOut = candidates.noteOnLeftOut(group);
    return outcome;
}

}  // namespace likeness::explore
