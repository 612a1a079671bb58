#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <chrono>
#include <cmath>

#include "app/command_line.h"
#include "app/commands.h"
#include "app/search_options.h"
#include "core/common/tables/column_names.h"
#include "core/common/tables/query_file.h"

namespace likeness::app {
namespace {

// Each answer lists its support, and all of them are held until they are printed.
constexpr std::size_t kMostSupportRows = 10'000'000;

struct Found {
    std::vector<search::Answer> answers;
    /// What the method promises, as JSON fields and as a phrase.
    QJsonObject fields;
    QString promise;
};

Found foundBy(search::ExactResult result) {
    const bool proven = std::isfinite(result.provenRatio);
    return {std::move(result.answers),
            {{"method", "exact"},
             {"complete", result.complete},
             {"bound", proven ? QJsonValue(result.provenRatio) : QJsonValue()},
             {"leaves", static_cast<qint64>(result.leavesScanned)}},
            result.complete ? QObject::tr("exact")
            : proven ? QObject::tr("out of budget, at most %1 times the optimum").arg(result.provenRatio)
                     : QObject::tr("out of budget, with no bound proven")};
}

Found foundBy(const search::ApproximationResult& result) {
    const QString name = QString::fromUtf8(search::nameOf(result.method));
    QString promise = result.bound
                          ? QObject::tr("%1, at most %2 times the optimum").arg(name).arg(*result.bound)
                          : QObject::tr("%1, with no guarantee").arg(name);
    if (result.confidence < 1)
        promise = QObject::tr("%1 with probability %2").arg(promise).arg(result.confidence);
    return {{result.answer},
            {{"method", name},
             {"bound", result.bound ? QJsonValue(*result.bound) : QJsonValue()},
             {"confidence", result.bound ? QJsonValue(result.confidence) : QJsonValue()},
             {"nn_calls", static_cast<qint64>(result.nearestNeighbourCalls)}},
            promise};
}

Found foundBy(std::vector<search::Answer> answers) {
    return {std::move(answers), {{"method", "brute"}, {"bound", 1}}, QObject::tr("brute force")};
}

QJsonObject answerJson(const search::Answer& answer, const tables::Labels& labels) {
    QJsonArray support;
    for (const std::size_t row : answer.support) support.append(static_cast<qint64>(row));
    QJsonObject object{
        {"row", static_cast<qint64>(answer.row)}, {"value", answer.value}, {"support", support}};
    if (!labels.empty()) object["label"] = labels[answer.row];
    return object;
}

void printFoundAsJson(const Found& found, double milliseconds, const tables::Labels& labels, bool withTop) {
    QJsonObject object = answerJson(found.answers.front(), labels);
    for (const QString& key : found.fields.keys()) object[key] = found.fields[key];
    object["ms"] = milliseconds;
    if (withTop) {
        QJsonArray top;
        for (const search::Answer& answer : found.answers) top.append(answerJson(answer, labels));
        object["top"] = top;
    }
    printLine(object);
}

// A label is someone else's text, and a terminal would obey its control characters.
QString withoutControls(QString text) {
    std::ranges::replace_if(
        text, [](QChar letter) { return letter.category() == QChar::Other_Control; }, u' ');
    return text;
}

void printFoundAsText(const QString& path, const Found& found, double milliseconds,
                      const tables::Labels& labels, const search::Query& query, search::Metric metric) {
    printLine(QObject::tr("%1: %2, %3 ms")
                  .arg(path, found.promise, QString::number(milliseconds, 'f', 2))
                  .toUtf8());
    for (const search::Answer& answer : found.answers) {
        const QString label = withoutControls(labels[answer.row]);
        printLine(
            QObject::tr("  row %1%2: %3 %4%5 over %6 of %7 query points")
                .arg(QString::number(answer.row), label.isEmpty() ? label : " (" + label + ")",
                     query.aggregate == search::Aggregate::Sum ? QObject::tr("sum") : QObject::tr("max"),
                     QString::number(answer.value, 'g', 8), metric == search::Metric::Globe ? " km" : "",
                     QString::number(answer.support.size()), QString::number(query.group.size()))
                .toUtf8());
    }
}

void checkPointFile(const QString& path, const tables::PointFile& file, search::Metric metric) {
    for (const QString& note : file.notes) printMessage(withoutControls(path + ": " + note));
    search::requirePoints(file.points, metric, qUtf8Printable(path));
}

}  // namespace

int runSearch(const QStringList& arguments) {
    const SearchOptions options = readSearchOptions(arguments);
    tables::PointFile data = tables::readPoints(options.dataPath, options.columns);
    if (options.metric == search::Metric::Globe)
        tables::putOnGlobe(data, options.dataPath);
    else if (!options.json && data.names.size() == 2 &&
             tables::axisNamed(data.names[0]) == tables::Axis::Longitude)
        data.notes << QObject::tr("Measuring degrees on a flat map. --globe measures kilometres.");
    checkPointFile(options.dataPath, data, options.metric);
    // Every file is read before any answer is printed, so that a bad one leaves no partial output.
    std::vector<search::Query> queries;
    for (const QString& path : options.queryPaths) {
        tables::PointFile group = tables::readQuery(path, data, options.queryColumns);
        checkPointFile(path, group, options.metric);
        const std::size_t answers = std::min(options.exact.top, data.points.size());
        if (answers > 1 && answers * search::supportSize(options.phi, group.points.size()) > kMostSupportRows)
            throw UsageError(
                QObject::tr("--top times the query points of %1 that count is beyond the limit of %2.")
                    .arg(path, QString::number(kMostSupportRows)));
        queries.push_back({std::move(group.points), options.aggregate, options.phi});
    }

    const auto points = std::make_shared<const search::PointSet>(std::move(data.points));
    std::optional<search::Index> index;
    if (options.method != SearchMethod::Brute) index.emplace(points, options.metric);
    if (options.method == SearchMethod::Approximate) index->prepareApproximations();

    for (std::size_t at = 0; at < queries.size(); ++at) {
        const search::Query& query = queries[at];
        double milliseconds = 0;
        const auto began = std::chrono::steady_clock::now();
        const auto timed = [&](auto result) {
            milliseconds =
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
            return foundBy(std::move(result));
        };
        const Found found = options.method == SearchMethod::Exact
                                ? timed(search::exactSearch(*index, query, options.exact))
                            : options.method == SearchMethod::Brute
                                ? timed(search::bruteForce(*points, query, options.metric, options.brute))
                                : timed(search::approximate(*index, query, options.approximation));
        if (options.json)
            printFoundAsJson(found, milliseconds, data.labels, options.listsTop);
        else
            printFoundAsText(options.queryPaths[static_cast<qsizetype>(at)], found, milliseconds, data.labels,
                             query, options.metric);
    }
    return 0;
}

}  // namespace likeness::app
