#include "core/learn/study.h"
#include "ui/learn/shows.h"
#include "ui/slides/trials_show.h"

namespace likeness::ui::learn {
namespace {

using lessons::Study;

Plot plotOf(const Study::Chart& chart) {
    const bool success = chart.measure == Study::Measure::Success;
    Plot plot{.title = chart.title, .x = {.label = chart.xLabel, .logarithmic = true}};
    plot.y.label = success ? QObject::tr("right results") : QObject::tr("questions ÷ n");
    plot.y.percent = success;
    plot.emptyText = QObject::tr("These settings ask too many questions to try.");
    double least = INFINITY;
    double most = 0;
    for (const Study::Curve& curve : chart.curves) {
        const int style = static_cast<int>(&curve - chart.curves.data());
        PlotSeries measured{.name = curve.name, .style = style};
        PlotSeries theory{.name = curve.theoryName, .style = style, .reference = true};
        for (const Study::Point& point : curve.points) {
            if (style == 0) plot.x.ticks.push_back(point.x);
            theory.points.push_back({point.x, point.theory});
            least = std::min(least, point.theory);
            most = std::max(most, point.theory);
            const crowd::Estimate estimate = chart.estimate(point);
            if (point.summary.trials() > 0)
                measured.points.push_back({point.x, estimate.value, estimate.low, estimate.high});
        }
        if (!theory.points.empty() && success) plot.y.most = 1;
        plot.series.push_back(measured);
        if (!curve.theoryName.isEmpty()) plot.series.push_back(theory);
    }
    // A log axis keeps "about one question an item" readable beside a far dearer curve. Against J, the
    // point is how far the curves part, which a linear axis shows.
    const bool byTypes = !chart.curves.back().points.empty() && chart.curves.size() > 1 &&
                         !crowd::isRanking(chart.curves.back().points.front().experiment.settings.problem);
    plot.y.logarithmic = !success && !byTypes && most > 8 * least;
    if (!success) plot.y.least = plot.y.logarithmic ? 1 : 0;
    return plot;
}

slides::Page pageOf(const Study& study) {
    slides::Page page{.title = study.title(),
                      .footer = QObject::tr("Unless varied: %1").arg(study.setting())};
    for (const Study::Chart& chart : study.charts()) page.plots.push_back(plotOf(chart));
    return page;
}

}  // namespace

slides::Show experimentShow(const lessons::Scene& scene) {
    return slides::showOfTrials(Study(scene), pageOf);
}

}  // namespace likeness::ui::learn
