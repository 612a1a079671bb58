#include "core/explore/results/steps.h"

#include <QCoreApplication>

#include "core/explore/results/wording.h"

namespace likeness::explore {
namespace {

constexpr std::size_t kMostIteratesTold = 5;

class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    Narrator(const Findings& findings, const Step& step)
        : findings_(findings),
          step_(step),
          scene_(findings.scene),
          outcome_(*findings.outcome(step.method)),
          candidate_(outcome_.candidates[step.candidate]),
          sums_(scene_.query.aggregate == search::Aggregate::Sum),
          method_(methodName(step.method, scene_.query.aggregate)) {}

    QString start() const {
        if (step_.method == Method::Single)
            return sums_
                       ? tr("ASUM1 finds the place with the least sum of distances to Q, its geometric "
                            "median, and takes the point of P nearest to it.")
                       : tr("AMAX1 finds the smallest ball around Q, and takes the point of P nearest to its "
                            "centre.");
        const std::size_t size = search::weightedRows(scene_.query).size();
        const QString sources =
            outcome_.candidates.size() == size
                ? tr("each query point")
                : (scene_.query.weights.empty()
                       ? tr("%1 of the %2 query points, drawn at random")
                       : tr("%1 of the %2 query points, drawn in proportion to their weights"))
                      .arg(countText(outcome_.candidates.size()), countText(size));
        return (sums_ ? tr("%1 starts from %2, tries the point of P nearest to each, and keeps the best of "
                           "those.")
                      : tr("%1 starts from %2, puts a ball around the query points nearest to each, and "
                           "tries the point of P nearest to that ball's centre."))
            .arg(method_, sources);
    }

    QString target() const {
        if (sums_) return iterate();
        const QString radius = distanceText(candidate_.ball ? candidate_.ball->radius : 0, scene_);
        if (candidate_.source)
            return tr("Take the %1 of Q nearest to %2, counting itself. The smallest ball around them has "
                      "radius %3.")
                .arg(countText(candidate_.subset.size()), scene_.queryName(*candidate_.source), radius);
        QStringList names;
        for (const std::size_t row : findings_.geometry->ball.support)
            if (names.size() < 5) names << (names.size() < 4 ? scene_.queryName(row) : "…");
        return tr("The smallest ball around Q has radius %1. It rests on %2.").arg(radius, names.join(", "));
    }

    QString neighbour() const {
        const QString from = !sums_              ? tr("the ball's centre")
                             : candidate_.source ? scene_.queryName(*candidate_.source)
                                                 : tr("the median");
        const double gap =
            search::distance(candidate_.target, scene_.point(candidate_.answer.row), scene_.metric());
        return (scene_.beta == 1 ? tr("The point of P nearest to %1 is %2, at a distance of %3.")
                                 : tr("An approximate search near %1 finds %2, at a distance of %3."))
            .arg(from, scene_.name(candidate_.answer.row), distanceText(gap, scene_));
    }

    QString value() const {
        const QString measured =
            tr("From %1, the %2 to %3 is %4.")
                .arg(scene_.name(candidate_.answer.row), aggregateName(scene_.query.aggregate),
                     supportText(scene_), valueText(candidate_.answer.value, scene_));
        const search::Candidate* best = bestCandidate(outcome_, step_.candidate);
        if (!best) return measured;
        return measured + u' ' +
               (candidate_.improves ? tr("That beats the %2 of %1.") : tr("%1 stays the best, with %2."))
                   .arg(scene_.name(best->answer.row), valueText(best->answer.value, scene_));
    }

private:
    QString iterate() const {
        const search::PointSet& iterates = findings_.geometry->median.iterates;
        const QString sum = valueText(
            search::aggregateDistance(iterates[step_.iterates - 1], scene_.query, scene_.metric()), scene_);
        if (step_.iterates == iterates.size())
            return tr("Here the pulls of the query points balance. This is the geometric median, with a sum "
                      "of %1.")
                .arg(sum);
        if (step_.iterates == 1)
            return tr("Start at the centroid of Q, where the sum of distances is %1.").arg(sum);
        return (scene_.query.weights.empty() ? tr("Each query point pulls with the same strength.")
                                             : tr("Each query point pulls with its weight.")) +
               u' ' +
               tr("Iteration %1 moves toward the balance, and the sum is now %2.")
                   .arg(countText(step_.iterates - 1), sum);
    }

    const Findings& findings_;
    const Step& step_;
    const Scene& scene_;
    const Outcome& outcome_;
    const search::Candidate& candidate_;
    bool sums_;
    QString method_;
};

}  // namespace

std::vector<Step> stepsOf(const Findings& findings, Method method) {
    using enum Step::Phase;
    const Outcome* outcome = findings.outcome(method);
    if (!outcome || outcome->candidates.empty() || !findings.geometry) return {};
    const bool sums = findings.scene.query.aggregate == search::Aggregate::Sum;
    const std::size_t iterates =
        sums && method == Method::Single ? findings.geometry->median.iterates.size() : 0;
    std::vector<Step> steps{{method, Start}};
    for (std::size_t reached = 1; reached <= iterates; ++reached)
        if (reached < kMostIteratesTold || reached == iterates) steps.push_back({method, Target, 0, reached});
    for (std::size_t candidate = 0; candidate < outcome->candidates.size(); ++candidate) {
        if (!sums) steps.push_back({method, Target, candidate});
        steps.push_back({method, Neighbour, candidate, iterates});
        steps.push_back({method, Value, candidate, iterates});
    }
    const search::Candidate* best = bestCandidate(*outcome, outcome->candidates.size());
    steps.push_back({method, Verdict, static_cast<std::size_t>(best - outcome->candidates.data()), iterates});
    return steps;
}

QString sentenceFor(const Findings& findings, const Step& step) {
    const Narrator narrator(findings, step);
    switch (step.phase) {
        case Step::Phase::Start:
            return narrator.start();
        case Step::Phase::Target:
            return narrator.target();
        case Step::Phase::Neighbour:
            return narrator.neighbour();
        case Step::Phase::Value:
            return narrator.value();
        case Step::Phase::Verdict:
            break;
    }
    return verdictOf(findings, step.method);
}

QString verdictOf(const Findings& findings, Method method) {
    const Scene& scene = findings.scene;
    const Outcome& outcome = *findings.outcome(method);
    const search::Answer& answer = outcome.answers[0];
    QStringList parts{Narrator::tr("%1 answers %2, with %3.")
                          .arg(methodName(method, scene.query.aggregate), scene.name(answer.row),
                               valueText(answer.value, scene))};
    if (const auto ratio = findings.ratio(method)) {
        const search::Answer& best = findings.outcome(Method::Exact)->answers[0];
        parts << (*ratio == 1
                      ? Narrator::tr("That is the optimum.")
                      : Narrator::tr("That is %1 times the optimum, which is %2 at %3.")
                            .arg(ratioText(*ratio), valueText(best.value, scene), scene.name(best.row)));
    }
    if (!outcome.bound)
        parts << Narrator::tr("No ratio is promised.");
    else if (outcome.confidence < 1)
        parts << Narrator::tr("The theorem promises a ratio of at most %1, with probability %2.")
                     .arg(ratioText(*outcome.bound), numberText(outcome.confidence));
    else
        parts << Narrator::tr("The theorem promises a ratio of at most %1.").arg(ratioText(*outcome.bound));
    return parts.join(u' ');
}

const search::Candidate* bestCandidate(const Outcome& outcome, std::size_t end) {
    const search::Candidate* best = nullptr;
    for (std::size_t at = 0; at < end; ++at)
        if (!best || outcome.candidates[at].improves) best = &outcome.candidates[at];
    return best;
}

}  // namespace likeness::explore
