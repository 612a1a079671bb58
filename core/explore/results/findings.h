#pragma once

#include <map>

#include "core/explore/scene/display.h"
#include "core/roads/network/road_search.h"
#include "core/search/approximation.h"
#include "core/search/exact_search.h"
#include "core/search/geometric_median.h"

/// What the searches say about one scene. Rows are the scene's. Nothing here belongs on the GUI thread.
namespace likeness::explore {

/// One method's run.
struct Outcome {
    /// The best first.
    std::vector<search::Answer> answers;
    double milliseconds = 0;
    /// The promised ratio to the optimum, and the chance that it holds.
    std::optional<double> bound;
    double confidence = 1;
    /// False where the exact search ran out of time; `bound` is then what it has proven.
    bool complete = true;
    /// Found before the index was built. The answers stand, but the time and the boxes are not the tree's.
    bool awaitsIndex = false;
    std::size_t nearestNeighbourCalls = 0;
    std::size_t pointsScanned = 0;
    std::vector<search::Candidate> candidates;
    std::vector<search::TracedBox> boxes;
    /// On roads, each member's route to the best answer.
    std::vector<roads::Route> routes;

    bool isFinal() const { return complete && !awaitsIndex; }
};

struct Geometry {
    search::Ball ball;
    search::Median median;
};

/// The answer's value over φ.
struct Curve {
    std::vector<QPointF> exact;
    /// Empty for a large Q.
    std::vector<QPointF> flexible;
    bool proven = true;
};

/// What to record beside the answers.
struct Tracing {
    bool candidates = false;
    bool boxes = false;

    bool operator==(const Tracing&) const = default;
};

/// A trace of all candidates takes memory in the square of Q's size.
inline constexpr std::size_t kMostTracedCandidates = 2000;

/// Each part is null until it has been computed.
struct Findings {
    Scene scene;
    Tracing tracing;
    std::array<std::shared_ptr<const Outcome>, kMethods.size()> outcomes{};
    std::shared_ptr<const Geometry> geometry{};
    std::shared_ptr<const Curve> curve{};
    /// Where an exact search ran out of time, the next starts from its row, so the best so far does not jump
    /// about.
    std::optional<std::size_t> lastAnswer{};
    /// On roads: the trips to the answers and the pinned points, a sentence on the candidates that no road
    /// leads to, and why there can be no answer, where that is so.
    std::map<std::size_t, std::shared_ptr<const roads::Trips>> roadTrips{};
    QString leftOut{};
    QString obstacle{};

    const Outcome* outcome(Method method) const { return outcomes[static_cast<int>(method)].get(); }
    /// From each member of Q. On roads it is empty unless they have been measured.
    std::vector<double> tripsTo(std::size_t row) const;
    std::optional<double> valueAt(std::size_t row) const;
    /// The method's value over the optimum, once that is known.
    std::optional<double> ratio(Method method) const;
    std::optional<double> ratioOf(double value) const;
    /// The approximation that stands for `method` where candidates or steps are shown.
    Method approximationFor(Method method) const;
};

bool applies(Method method, const Scene& scene);
search::ApproximationOptions approximationOptions(const Scene& scene, Method method,
                                                  const std::stop_token& stop);

/// In how many equal steps φ goes from 0 to 1: one for each query point, or for each unit of a small whole
/// weight.
std::size_t phiSteps(const search::Query& query);

/// The smallest ball around the points of Q that weigh anything.
search::Ball ballAround(const Scene& scene);

/// An index of the candidates in P as edited.
struct SceneIndex {
    /// There must be a candidate.
    SceneIndex(const Scene& scene, const std::stop_token& stop);

    std::size_t sceneRow(std::size_t row) const { return rows.empty() ? row : rows[row]; }

    /// The scene's row for each row of the index; empty where they are the same.
    Rows rows;
    search::Index index;
    /// Where the scene has roads.
    std::optional<roads::RoadIndex> onRoads;
};

using Budget = std::optional<std::chrono::duration<double, std::milli>>;

/// The budget holds for the exact search alone, and not on roads.
void runMethod(Findings& findings, Method method, const SceneIndex& index, Budget budget,
               const std::stop_token& stop);

/// The exact answer while a large P is still being indexed: from the data set's own index, or else from one
/// pass over it, and from a scan of the edited points. Finds nothing with a filter, on roads, or where the
/// edits are too many for that to be quick.
void runExactBeforeIndex(Findings& findings, Budget budget, const std::stop_token& stop);

void findGeometry(Findings& findings);
void findCurve(Findings& findings, const SceneIndex& index, const std::stop_token& stop);

/// Throws io::Failure where P or Q is empty, or an obstacle is known.
void requireAnswers(const Findings& findings);

/// These throw io::Failure where the scene has no answer. The first runs the exact search unless it is
/// complete, and the second does so for each method.
void finishExact(Findings& findings);
void finishMethods(Findings& findings, const std::stop_token& stop);

}  // namespace likeness::explore
