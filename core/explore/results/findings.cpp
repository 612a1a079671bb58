#include "core/explore/results/findings.h"

#include <QElapsedTimer>

#include <algorithm>

#include "core/explore/results/road_methods.h"
#include "core/search/batch_search.h"
#include "core/search/brute_force.h"

namespace likeness::explore {
namespace {

constexpr std::size_t kMostTracedBoxes = 1500;
constexpr std::size_t kMostEditsBesideIndex = 5000;
constexpr std::size_t kCurvePoints = 20;
constexpr std::size_t kLargestGroupOnCurve = 200;
constexpr std::chrono::milliseconds kBudgetOnCurve{150};

class Stopwatch {
public:
    Stopwatch() { timer_.start(); }
    double milliseconds() const { return static_cast<double>(timer_.nsecsElapsed()) / 1e6; }

private:
    QElapsedTimer timer_;
};

Outcome outcomeOf(search::ExactResult result, const Stopwatch& watch) {
    Outcome outcome;
    outcome.milliseconds = watch.milliseconds();
    outcome.answers = std::move(result.answers);
    if (std::isfinite(result.provenRatio)) outcome.bound = result.provenRatio;
    outcome.complete = result.complete;
    outcome.pointsScanned = result.pointsScanned;
    outcome.boxes = std::move(result.boxes);
    return outcome;
}

Outcome exactOutcome(const Findings& findings, const search::Index& index, std::size_t top, double apart,
                     std::optional<std::size_t> start, Budget budget, const std::stop_token& stop) {
    search::ExactOptions options{.top = top, .stop = stop, .timeBudget = budget};
    options.start = start;
    options.apart = apart;
    options.tracedBoxes = findings.tracing.boxes ? kMostTracedBoxes : 0;
    const Stopwatch watch;
    return outcomeOf(search::exactSearch(index, findings.scene.query, options), watch);
}

/// Among the data set's own points, of which it indexes no more than this one query repays.
Outcome exactOutcomeBeforeIndex(const Scene& scene, std::size_t top, double apart,
                                const std::stop_token& stop) {
    const Stopwatch watch;
    const search::ExactBatch batch(scene.data->points, scene.metric(), {&scene.query, 1},
                                   {.top = top, .stop = stop, .apart = apart});
    Outcome outcome = outcomeOf(batch.answer(scene.query), watch);
    outcome.awaitsIndex = true;
    return outcome;
}

Outcome bruteOutcome(const Scene& scene, const search::PointSet& points, std::size_t top,
                     const std::stop_token& stop) {
    const Stopwatch watch;
    Outcome outcome;
    outcome.answers =
        search::bruteForce(points, scene.query, scene.metric(),
                           {.top = top, .threads = 1, .stop = stop, .apart = scene.apartDistance()});
    outcome.milliseconds = watch.milliseconds();
    outcome.bound = 1;
    outcome.pointsScanned = points.size();
    return outcome;
}

Outcome approximateOutcome(const Findings& findings, Method method, const search::Index& index,
                           const std::stop_token& stop) {
    const search::Query& query = findings.scene.query;
    search::ApproximationOptions options = approximationOptions(findings.scene, method, stop);
    index.prepareApproximations(stop);

    const Stopwatch watch;
    const search::ApproximationResult result = search::approximate(index, query, options);
    Outcome outcome;
    outcome.milliseconds = watch.milliseconds();
    outcome.answers = {result.answer};
    outcome.bound = result.bound;
    outcome.confidence = result.confidence;
    outcome.nearestNeighbourCalls = result.nearestNeighbourCalls;
    // The trace is a second run, so that it does not count in the method's time.
    options.trace = findings.tracing.candidates &&
                    (method == Method::Single || search::sampleSize(query, options) <= kMostTracedCandidates);
    if (options.trace) outcome.candidates = search::approximate(index, query, options).candidates;
    return outcome;
}

void renumber(Outcome& outcome, const Rows& rows) {
    if (rows.empty()) return;
    for (search::Answer& answer : outcome.answers) answer.row = rows[answer.row];
    for (search::Candidate& candidate : outcome.candidates) candidate.answer.row = rows[candidate.answer.row];
}

void record(Findings& findings, Method method, Outcome outcome) {
    if (const DataSet& data = *findings.scene.data; data.pictures) {
        for (const search::Answer& answer : outcome.answers)
            if (answer.row < data.points->size()) data.pictures->load(answer.row);
    }
    if (method == Method::Exact && !outcome.complete) findings.lastAnswer = outcome.answers[0].row;
    findings.outcomes[static_cast<int>(method)] = std::make_shared<Outcome>(std::move(outcome));
}

/// The best value at another φ, and whether it is proven.
std::pair<double, bool> bestValue(const Scene& scene, const SceneIndex& index, const std::stop_token& stop) {
    if (index.onRoads)
        return {roads::exactSearch(*index.onRoads, scene.travellingGroup(), {.threads = 1, .stop = stop})
                    .answers[0]
                    .value,
                true};
    const auto exact =
        search::exactSearch(index.index, scene.query, {.stop = stop, .timeBudget = kBudgetOnCurve});
    return {exact.answers[0].value, exact.complete};
}

}  // namespace

std::vector<double> Findings::tripsTo(std::size_t row) const {
    if (!scene.roads)
        return scene.query.group.empty() || !scene.contains(row) ? std::vector<double>() : scene.tripsTo(row);
    const auto measured = roadTrips.find(row);
    return measured == roadTrips.end() ? std::vector<double>() : *measured->second;
}

std::optional<double> Findings::valueAt(std::size_t row) const {
    std::vector<double> trips = tripsTo(row);
    return trips.empty() ? std::nullopt : std::optional(search::aggregateOf(std::move(trips), scene.query));
}

std::optional<double> Findings::ratio(Method method) const {
    return outcome(method) ? ratioOf(outcome(method)->answers[0].value) : std::nullopt;
}

std::optional<double> Findings::ratioOf(double value) const {
    const Outcome* exact = outcome(Method::Exact);
    if (!exact || !exact->complete) return std::nullopt;
    return value == exact->answers[0].value ? 1 : value / exact->answers[0].value;
}

Method Findings::approximationFor(Method method) const {
    if (isApproximation(method) && applies(method, scene)) return method;
    return applies(Method::Single, scene) ? Method::Single : Method::Flexible;
}

bool applies(Method method, const Scene& scene) {
    if (!scene.roads) return method != Method::Single || scene.query.phi == 1;
    if (method == Method::Brute)
        return scene.candidateCount() * scene.query.group.size() <= roads::kMostTripsHeld;
    return method == Method::Exact || ((method == Method::Flexible || method == Method::Sampled) &&
                                       roads::asumIsBounded(*scene.roads, scene.query.aggregate));
}

search::ApproximationOptions approximationOptions(const Scene& scene, Method method,
                                                  const std::stop_token& stop) {
    search::ApproximationOptions options{
        .alwaysFlexible = method != Method::Single, .beta = scene.beta, .stop = stop};
    options.epsilon = scene.epsilon;
    options.lambda = scene.lambda;
    if (method == Method::Sampled) options.sampling = search::Sampling::Theorem;
    if (method == Method::InversePhi) options.sampling = search::Sampling::InversePhi;
    return options;
}

std::size_t phiSteps(const search::Query& query) {
    constexpr double kMostWeightSteps = 100;
    if (query.weights.empty()) return query.group.size();
    return static_cast<std::size_t>(search::hasWholeWeights(query)
                                        ? std::min(search::totalWeight(query), kMostWeightSteps)
                                        : kMostWeightSteps);
}

search::Ball ballAround(const Scene& scene) {
    const Rows rows = search::weightedRows(scene.query);
    search::Ball ball = search::enclosingBall(scene.query.group.subset(rows), scene.metric());
    for (std::size_t& row : ball.support) row = rows[row];
    return ball;
}

SceneIndex::SceneIndex(const Scene& scene, const std::stop_token& stop)
    : rows(scene.isAsOpened() ? Rows() : scene.candidates()),
      index(scene.isAsOpened() ? scene.data->index(stop)
                               : search::Index(scene.gather(rows), scene.metric(), stop)) {
    if (scene.roads)
        onRoads.emplace(
            scene.roads,
            rows.empty() ? scene.data->points : std::make_shared<search::PointSet>(index.points()), stop);
}

void runMethod(Findings& findings, Method method, const SceneIndex& index, Budget budget,
               const std::stop_token& stop) {
    const Scene& scene = findings.scene;
    std::optional<std::size_t> start = findings.lastAnswer;
    if (start && !index.rows.empty())
        start = std::lower_bound(index.rows.begin(), index.rows.end(), *start) - index.rows.begin();
    try {
        Outcome outcome = scene.roads               ? roadOutcome(findings, method, index, stop)
                          : method == Method::Exact ? exactOutcome(findings, index.index, scene.answers,
                                                                   scene.apartDistance(), start, budget, stop)
                          : method == Method::Brute
                              ? bruteOutcome(scene, index.index.points(), scene.answers, stop)
                              : approximateOutcome(findings, method, index.index, stop);
        renumber(outcome, index.rows);
        record(findings, method, std::move(outcome));
    } catch (const roads::NoRoute& obstacle) {
        findings.obstacle = QString::fromUtf8(obstacle.what());
    }
}

void runExactBeforeIndex(Findings& findings, Budget budget, const std::stop_token& stop) {
    const Scene& scene = findings.scene;
    const Edits& edits = *scene.edits;
    if (scene.data->points->empty() || scene.filter || scene.roads ||
        edits.hidden.size() + edits.rows.size() > kMostEditsBesideIndex)
        return;
    // Answers that lie apart depend on each other, so all but the best wait for the new index.
    const bool onlyTheBest = !edits.empty() && scene.answers > 1 && scene.apartDistance() > 0;
    const std::size_t top = onlyTheBest ? 1 : scene.answers;
    const std::size_t withHidden = top + edits.hidden.size();
    const double apart = edits.empty() ? scene.apartDistance() : 0;
    Outcome outcome = scene.data->hasIndex() ? exactOutcome(findings, scene.data->index(stop), withHidden,
                                                            apart, findings.lastAnswer, budget, stop)
                                             : exactOutcomeBeforeIndex(scene, withHidden, apart, stop);
    std::erase_if(outcome.answers, [&](const search::Answer& answer) {
        return std::binary_search(edits.hidden.begin(), edits.hidden.end(), answer.row);
    });
    if (!edits.rows.empty()) {
        Outcome edited = bruteOutcome(scene, edits.points, top, stop);
        renumber(edited, edits.rows);
        outcome.answers.insert(outcome.answers.end(), edited.answers.begin(), edited.answers.end());
        outcome.milliseconds += edited.milliseconds;
        outcome.pointsScanned += edited.pointsScanned;
    }
    std::sort(outcome.answers.begin(), outcome.answers.end(), [](const auto& a, const auto& b) {
        return std::tie(a.value, a.row) < std::tie(b.value, b.row);
    });
    outcome.answers.resize(std::min(top, outcome.answers.size()));
    outcome.complete &= !onlyTheBest;
    record(findings, Method::Exact, std::move(outcome));
}

void findGeometry(Findings& findings) {
    const Scene& scene = findings.scene;
    findings.geometry = std::make_shared<Geometry>(Geometry{
        ballAround(scene), search::geometricMedian(scene.query.group, scene.metric(), scene.query.weights)});
}

void findCurve(Findings& findings, const SceneIndex& index, const std::stop_token& stop) {
    Scene scene = findings.scene;
    search::Query& query = scene.query;
    const std::size_t size = query.group.size();
    const std::size_t count = std::min(phiSteps(query), kCurvePoints);
    Curve curve;
    for (std::size_t at = 1; at <= count; ++at) {
        if (stop.stop_requested()) throw search::Cancelled();
        query.phi = static_cast<double>(at) / static_cast<double>(count);
        try {
            const auto [value, proven] = bestValue(scene, index, stop);
            curve.exact.emplace_back(query.phi, value);
            curve.proven &= proven;
        } catch (const roads::NoRoute&) {
            break;  // no more of the group can reach one place
        }
        if (size > kLargestGroupOnCurve || scene.roads) continue;
        const auto flexible = search::approximate(
            index.index, query, {.alwaysFlexible = true, .beta = findings.scene.beta, .stop = stop});
        curve.flexible.emplace_back(query.phi, flexible.answer.value);
    }
    findings.curve = std::make_shared<Curve>(std::move(curve));
}

void requireAnswers(const Findings& findings) {
    if (!findings.scene.isSearchable())
        throw io::Failure(QObject::tr("There are no results while P or Q is empty."));
    if (!findings.obstacle.isEmpty()) throw io::Failure(findings.obstacle);
}

void finishExact(Findings& findings) {
    requireAnswers(findings);
    const auto isOpen = [&] {
        return !findings.outcome(Method::Exact) || !findings.outcome(Method::Exact)->complete;
    };
    if (isOpen() && findings.scene.isAsOpened()) runExactBeforeIndex(findings, {}, {});
    if (isOpen()) runMethod(findings, Method::Exact, SceneIndex(findings.scene, {}), {}, {});
    requireAnswers(findings);
}

void finishMethods(Findings& findings, const std::stop_token& stop) {
    requireAnswers(findings);
    std::optional<SceneIndex> index;
    for (const Method method : kMethods) {
        const Outcome* outcome = findings.outcome(method);
        if (!applies(method, findings.scene) || (outcome && outcome->isFinal())) continue;
        if (!index) index.emplace(findings.scene, stop);
        runMethod(findings, method, *index, {}, stop);
        requireAnswers(findings);
    }
}

}  // namespace likeness::explore
