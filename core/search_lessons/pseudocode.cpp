#include "core/search_lessons/pseudocode.h"

#include "core/explore/results/wording.h"

namespace likeness::explore {
namespace {

/// Asked only where all points are named in the picture, and the neighbour is the true one.
std::optional<teaching::Prediction> whichIsNearest(const Scene& scene, const search::Candidate& candidate) {
    constexpr std::size_t kMostPointsToChooseFrom = 30;
    if (scene.candidateCount() > kMostPointsToChooseFrom || scene.beta > 1 || scene.dimension() > 2)
        return {};
    const auto gapTo = [&](std::size_t row) {
        return search::distance(candidate.target, scene.point(row), scene.metric());
    };
    const double least = gapTo(candidate.answer.row);
    Rows others = scene.candidates();
    std::erase(others, candidate.answer.row);
    std::ranges::sort(others, {}, gapTo);
    if (others.empty() || gapTo(others[0]) < 1.05 * least) return {};  // too close to tell by eye
    QStringList wrong;
    for (const std::size_t row : others)
        if (wrong.size() < 2) wrong << scene.name(row);
    const QString from = candidate.ball     ? QObject::tr("the ball's centre")
                         : candidate.source ? scene.queryName(*candidate.source)
                                            : QObject::tr("the median");
    return teaching::predictionOf(QObject::tr("Which point of P is tried from %1?").arg(from),
                                  scene.name(candidate.answer.row), wrong,
                                  QObject::tr("It is the nearest, whatever its distance to the rest of Q."));
}

}  // namespace

std::vector<teaching::CodeLine> pseudocodeOf(Method method, const search::Query& query) {
    const bool sums = query.aggregate == search::Aggregate::Sum;
    if (!isApproximation(method))
        return {{0, QObject::tr("for each $p ∈ P$:")},
                {1, query.phi == 1 ? QObject::tr("take all points of $Q$")
                                   : QObject::tr("take its $φ|Q|$ nearest in $Q$")},
                {1, sums ? QObject::tr("$r_p$ is the sum of their distances")
                         : QObject::tr("$r_p$ is their greatest distance")},
                {0, QObject::tr("return the $p$ with the least $r_p$")}};
    if (method == Method::Single)
        return {{0, sums ? QObject::tr("find the geometric median $g$ of $Q$")
                         : QObject::tr("find the centre $c$ of the smallest ball around $Q$")},
                {0, QObject::tr("find the $p ∈ P$ nearest to $%1$").arg(sums ? "g" : "c")},
                {0, QObject::tr("return $p$, with its $r_p$")}};
    std::vector<teaching::CodeLine> code{{0, method == Method::Flexible ? QObject::tr("for each $q ∈ Q$:")
                                             : method == Method::Sampled
                                                 ? QObject::tr("for each $q$ of a random sample of $Q$:")
                                                 : QObject::tr("for $1/φ$ random $q ∈ Q$:")}};
    if (!sums)
        code.push_back({1, QObject::tr("find the centre $c$ of the ball around its $φ|Q|$ nearest in $Q$")});
    code.insert(code.end(), {{1, QObject::tr("find the $p ∈ P$ nearest to $%1$").arg(sums ? "q" : "c")},
                             {1, QObject::tr("measure $r_p$ to the $φ|Q|$ query points nearest to $p$")},
                             {0, QObject::tr("return the $p$ with the least $r_p$")}});
    return code;
}

int lineOf(const Step& step, search::Aggregate aggregate) {
    const int phase = static_cast<int>(step.phase);
    if (step.method == Method::Single) return std::min(phase - 1, 2);
    return aggregate == search::Aggregate::Sum ? std::max(0, phase - 1)
                                               : phase;  // ASUM has no target to find
}

teaching::Predictions predictionsOf(const Findings& findings, const std::vector<Step>& steps) {
    using enum Step::Phase;
    const Scene& scene = findings.scene;
    teaching::Predictions predictions;
    bool compared = false;
    for (int index = 1; index < std::ssize(steps); ++index) {
        const Step& step = steps[index];
        const Outcome& outcome = *findings.outcome(step.method);
        const search::Candidate& candidate = outcome.candidates[step.candidate];
        const search::Candidate* best = bestCandidate(outcome, step.candidate);
        if (step.phase == Neighbour && step.candidate == 0)
            if (const auto asked = whichIsNearest(scene, candidate)) predictions[index] = *asked;
        if (step.phase == Value && best && best->answer.row != candidate.answer.row &&
            !std::exchange(compared, true))
            predictions[index] = {QObject::tr("Will %1 beat %2, the best so far?")
                                      .arg(scene.name(candidate.answer.row), scene.name(best->answer.row)),
                                  {QObject::tr("Yes"), QObject::tr("No")},
                                  candidate.improves ? 0 : 1,
                                  QObject::tr("It has %1, against %2.")
                                      .arg(distanceText(candidate.answer.value, scene),
                                           distanceText(best->answer.value, scene))};
        if (const auto ratio = findings.ratio(step.method); ratio && step.phase == Verdict)
            predictions[index] = {
                QObject::tr("Is %1 the best point of P?").arg(scene.name(candidate.answer.row)),
                {QObject::tr("Yes"), QObject::tr("No")},
                *ratio == 1 ? 0 : 1,
                *ratio == 1 ? QObject::tr("Here it is, though no theorem promises that.")
                            : QObject::tr("A better point was never tried.")};
    }
    return predictions;
}

}  // namespace likeness::explore
