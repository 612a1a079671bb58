#include "ui/explore/panels/report.h"

namespace likeness::ui::explore {
namespace {

QString helpFor(Method method, const Outcome* outcome, const Scene& scene) {
    if (method == Method::Exact && scene.roads)
        return QObject::tr("Spreads out from all members until nothing can beat its answer.");
    switch (method) {
        case Method::Exact:
            return QObject::tr("Branch and bound over boxes of P. It proves its answer.");
        case Method::Single:
            return QObject::tr(
                "One nearest-neighbour call, at Q's geometric median (sum) or at the centre of its "
                "enclosing ball (max).");
        case Method::Flexible:
            return QObject::tr("One nearest-neighbour call for each query point.");
        case Method::Sampled:
            return QObject::tr("Starts from a random sample of Q. The bound holds with probability %1.")
                .arg(outcome ? numberText(outcome->confidence) : "…");
        case Method::InversePhi:
            return QObject::tr("Starts from 1/φ random query points. Nothing is promised.");
        case Method::Brute:
            break;
    }
    return QObject::tr("Measures every point of P, on one thread.");
}

QString ratioAgainstBound(const Findings& findings, Method method) {
    const Outcome& outcome = *findings.outcome(method);
    if (!outcome.complete)
        return outcome.bound ? QObject::tr("best so far, ratio ≤ %1").arg(ratioText(*outcome.bound))
                             : QObject::tr("best so far");
    const std::optional<double> ratio = findings.ratio(method);
    const QString measured = ratio ? ratioText(*ratio) : "…";
    if (!isApproximation(method))
        return QObject::tr("ratio %1 · %2 scanned").arg(measured, countText(outcome.pointsScanned));
    return outcome.bound ? QObject::tr("ratio %1, bound %2").arg(measured, ratioText(*outcome.bound))
                         : QObject::tr("ratio %1, no bound").arg(measured);
}

QString waitingText(const Findings& findings) {
    if (!findings.obstacle.isEmpty()) return QObject::tr("see the note on the map");
    return findings.scene.isSearchable() ? QObject::tr("searching…") : QObject::tr("needs points in P and Q");
}

/// A point with its other columns, and how much worse it is than the best.
ResultRow pointRow(const Findings& findings, std::size_t row, std::optional<double> value) {
    const Scene& scene = findings.scene;
    const QStringList columns = scene.data->others.describe(row);
    const QString at = pointText(scene.point(row));
    // Right under a name such as "Café 154", row 153 would read as a slip.
    const QString place = QObject::tr("Row %1 (from 0), at %2").arg(QString::number(row), at);
    const double ratio = value ? findings.ratioOf(*value).value_or(1) : 1;
    return {.picture = scene.cachedPicture(row),
            .title = scene.name(row),
            .value = value ? headlineText(*value, scene) : QString(),
            .detail = columns.isEmpty() ? QObject::tr("at %1").arg(at) : columns.join(" · "),
            .time = ratio == 1 ? QString() : excessText(ratio),
            .help = (QStringList{scene.name(row)} + columns.mid(0, 30) << place).join(u'\n'),
            .row = row};
}

}  // namespace

std::vector<ResultRow> answerRows(const Findings& findings) {
    const Outcome* exact = findings.outcome(Method::Exact);
    if (!exact) return {{.title = QObject::tr("No answer yet"), .detail = waitingText(findings)}};
    std::vector<ResultRow> rows;
    for (const search::Answer& answer : exact->answers) {
        ResultRow& row = rows.emplace_back(pointRow(findings, answer.row, answer.value));
        if (exact->answers.size() > 1) row.title.prepend(QString("%1. ").arg(rows.size()));
        if (!exact->complete) row.time = QObject::tr("so far");
    }
    return rows;
}

std::vector<ResultRow> pinnedRows(const Findings& findings) {
    const Scene& scene = findings.scene;
    std::vector<ResultRow> rows;
    for (const std::size_t row : scene.pinned)
        rows.emplace_back(pointRow(findings, row, findings.valueAt(row))).pinned = true;
    return rows;
}

std::vector<ResultRow> methodRows(const Findings& findings) {
    const Scene& scene = findings.scene;
    std::vector<ResultRow> rows;
    for (const Method method : kMethods) {
        if (!applies(method, scene)) continue;
        const Outcome* outcome = findings.outcome(method);
        ResultRow& row = rows.emplace_back(ResultRow{.method = method,
                                                     .title = methodName(method, scene.query.aggregate),
                                                     .detail = waitingText(findings),
                                                     .help = helpFor(method, outcome, scene)});
        if (!outcome) continue;
        row.subject = scene.name(outcome->answers[0].row);
        row.value = valueText(outcome->answers[0].value, scene);
        row.detail = ratioAgainstBound(findings, method);
        row.time = timeText(outcome->milliseconds);
        if (!isApproximation(method)) continue;
        row.time = QObject::tr("%1 NN · %2").arg(countText(outcome->nearestNeighbourCalls), row.time);
        if (const auto ratio = findings.ratio(method); ratio && outcome->bound)
            row.shareOfBound = (*ratio - 1) / (*outcome->bound - 1);
    }
    return rows;
}

Plot plotOverPhi(const Findings& findings, bool withApproximation) {
    const search::Query& query = findings.scene.query;
    const QString unit =
        query.aggregate == search::Aggregate::Sum ? totalUnitText(findings.scene) : unitText(findings.scene);
    Plot plot{.x = {.label = "φ", .least = 0, .most = 1},
              .y = {.label = unit.isEmpty() ? QObject::tr("The answer's value")
                                            : QObject::tr("The answer's value, %1").arg(unit),
                    .least = 0},
              .emptyText = waitingText(findings)};
    if (!findings.curve) return plot;
    // The value changes only where one more query point counts, so the marker stands at that share.
    plot.marker = search::countedWeight(query) / search::totalWeight(query);
    const auto add = [&](const QString& name, const std::vector<QPointF>& values, int style) {
        if (values.empty()) return;
        PlotSeries& series = plot.series.emplace_back(PlotSeries{.name = name, .style = style});
        for (const QPointF value : values) series.points.push_back({value.x(), value.y()});
    };
    if (withApproximation) add(methodName(Method::Flexible, query.aggregate), findings.curve->flexible, 1);
    add(findings.curve->proven ? QObject::tr("Exact") : QObject::tr("Best found"), findings.curve->exact, 2);
    if (!findings.curve->proven && plot.series.size() == 1)
        plot.y.label = QObject::tr("The best value found");
    return plot;
}

}  // namespace likeness::ui::explore
