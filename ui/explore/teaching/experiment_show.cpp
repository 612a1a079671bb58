#include "core/search_lessons/search_study.h"
#include "ui/explore/teaching/shows.h"
#include "ui/slides/trials_show.h"

namespace likeness::ui::explore {
namespace {

Plot plotOfTrials(const SearchStudy& study, bool overPhi, bool ofTime) {
    const std::span<const SearchStudy::Point> points = overPhi ? study.overPhi() : study.overGroupSize();
    const QString fixed = overPhi ? QObject::tr("|Q| = %1").arg(points[0].groupSize)
                                  : QObject::tr("φ = %1").arg(numberText(points[0].phi));
    Plot plot{.title = (ofTime ? QObject::tr("Milliseconds, with %1")
                               : QObject::tr("Ratio to the optimum, with %1"))
                           .arg(fixed),
              .x = {.label = overPhi ? "φ" : QObject::tr("the group's size |Q|"), .logarithmic = !overPhi},
              .y = {.logarithmic = ofTime},
              .emptyText = QObject::tr("Running the first trials…")};
    if (!ofTime) plot.y.least = 1;
    const auto xOf = [&](const SearchStudy::Point& point) {
        return overPhi ? point.phi : static_cast<double>(point.groupSize);
    };
    for (const SearchStudy::Point& point : points) plot.x.ticks.push_back(xOf(point));
    for (int at = 0; at < std::ssize(SearchStudy::kCompared); ++at) {
        const Method method = SearchStudy::kCompared[at];
        if (!ofTime && !isApproximation(method)) continue;
        PlotSeries& series = plot.series.emplace_back(PlotSeries{
            .name = methodName(method, study.scene().query.aggregate) + (method == Method::Exact ? " †" : ""),
            .style = at});
        for (const SearchStudy::Point& point : points) {
            const SearchStudy::Mean& mean = (ofTime ? point.logMilliseconds : point.ratios)[at];
            const auto yAt = [&](double halfWidths) {
                const double value = mean.value() + halfWidths * mean.halfWidth();
                return ofTime ? std::exp(value) : std::max(1.0, value);  // no ratio is below 1
            };
            if (mean.count() > 0) series.points.push_back({xOf(point), yAt(0), yAt(-1), yAt(1)});
        }
    }
    return plot;
}

slides::Page pageOfTrials(const SearchStudy& study) {
    const Scene& scene = study.scene();
    return {
        .title = QObject::tr("%1: ratio and time").arg(methodName(Method::Flexible, scene.query.aggregate)),
        .footer = QObject::tr(
                      "%1 %2 in %3 dimensions  ·  random groups  ·  β = %4, ε = %5, λ = %6  ·  timed on one "
                      "thread")
                      .arg(countText(scene.candidateCount()),
                           study.generatesPoints() ? QObject::tr("generated points")
                                                   : QObject::tr("points of this scene"),
                           countText(scene.dimension()), numberText(scene.beta), numberText(scene.epsilon),
                           numberText(scene.lambda)),
        .plots = {plotOfTrials(study, true, false), plotOfTrials(study, false, false),
                  plotOfTrials(study, true, true), plotOfTrials(study, false, true)}};
}

}  // namespace

slides::Show experimentShow(const Scene& scene, const std::stop_token& stop) {
    return slides::showOfTrials(SearchStudy(scene, stop), pageOfTrials);
}

}  // namespace likeness::ui::explore
