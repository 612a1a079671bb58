#include "app/search_output.h"

#include <QJsonArray>

#include <algorithm>
#include <cmath>

#include "app/command_line.h"

namespace likeness::app {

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

Found foundBy(roads::RoadResult result) {
    return {std::move(result.answers),
            {{"method", "exact"},
             {"complete", true},
             {"bound", 1},
             {"junctions", static_cast<qint64>(result.junctionsReached)}},
            QObject::tr("exact")};
}

QString withoutControls(QString text) {
    std::ranges::replace_if(
        text, [](QChar letter) { return letter.category() == QChar::Other_Control && letter != u'\n'; },
        u' ');
    return text;
}

SearchOutput::SearchOutput(const SearchOptions& options, const explore::DataFile& data,
                           const explore::Gazetteer& places)
    : options_(options),
      places_(places),
      unit_(!places.onGlobe                                                    ? ""
            : places.extract && options.travel.measure == roads::Measure::Time ? "min"
                                                                               : "km"),
      table_({"query", "role", "rank", "row", "label", places.onGlobe ? "value_" + unit_ : "value"},
             explore::axisNames(data.names, data.columns.size(), places.onGlobe), places.others) {
    if (options.format == SearchFormat::GeoJson && !places.onGlobe)
        throw UsageError(QObject::tr("--format geojson needs longitude and latitude, on the globe."));
}

void SearchOutput::add(const Asked& asked, const Found& found) {
    if (options_.format == SearchFormat::Text) return printText(asked.path, asked.query, found);
    if (options_.format == SearchFormat::Json) return printJson(asked, found);
    const auto addRow = [&](const QString& role, const QVariant& rank, const search::Answer& answer) {
        table_.add({asked.path, role, rank, qulonglong{answer.row}, places_.labels[answer.row],
                    std::isfinite(answer.value) ? answer.value : QVariant()},
                   places_.points[answer.row], answer.row);
    };
    for (std::size_t rank = 0; rank < found.answers.size(); ++rank)
        addRow("answer", qulonglong{rank + 1}, found.answers[rank]);
    for (const search::Answer& answer : found.pinned) addRow("pinned", {}, answer);
}

void SearchOutput::finish() const {
    // printLine() puts the last line feed back.
    if (options_.format == SearchFormat::Csv) printLine(table_.csv(io::CsvWriter::Reader::Script).chopped(1));
    if (options_.format == SearchFormat::GeoJson) printLine(table_.geoJson().chopped(1));
}

QJsonObject SearchOutput::asJson(const search::Answer& answer, const search::Query& query) const {
    QJsonArray support, coordinates;
    for (const std::size_t row : answer.support) support.append(static_cast<qint64>(row));
    for (const double value : places_.points[answer.row]) coordinates.append(value);
    QJsonObject object{{"row", static_cast<qint64>(answer.row)},
                       {"value", answer.value},
                       {"support", support},
                       {"coordinates", coordinates}};
    if (query.aggregate == search::Aggregate::Sum)
        object["mean"] = answer.value / search::countedWeight(query);
    if (!places_.labels.empty()) object["label"] = places_.labels[answer.row];
    if (const explore::OtherColumns& others = places_.others; others.size() > 0)
        object["columns"] = explore::cellsAsJson(others.appendedTo({}), others.values(answer.row));
    return object;
}

void SearchOutput::printJson(const Asked& asked, const Found& found) const {
    const auto listOf = [&](const std::vector<search::Answer>& answers) {
        QJsonArray list;
        for (const search::Answer& answer : answers) list.append(asJson(answer, asked.query));
        return list;
    };
    QJsonObject object = asJson(found.answers.front(), asked.query);
    for (const QString& key : found.fields.keys()) object[key] = found.fields[key];
    object["ms"] = found.milliseconds;
    if (options_.listsTop) object["top"] = listOf(found.answers);
    if (!found.pinned.empty()) object["pinned"] = listOf(found.pinned);
    if (!unit_.isEmpty()) object["unit"] = unit_;
    QJsonArray places;
    for (const explore::NamedPlace& named : asked.places) {
        const explore::Place& place = named.choices[0];
        places.append(QJsonObject{
            {"name", named.name},
            {"place", place.description},
            {"coordinates", QJsonArray::fromVariantList({place.point.begin(), place.point.end()})}});
    }
    if (!places.isEmpty()) object["places"] = places;
    printLine(object);
}

void SearchOutput::printText(const QString& path, const search::Query& query, const Found& found) const {
    constexpr int kMostColumnsPrinted = 8;
    printLine(QObject::tr("%1: %2, %3 ms")
                  .arg(path, found.promise, QString::number(found.milliseconds, 'f', 2))
                  .toUtf8());
    const bool sums = query.aggregate == search::Aggregate::Sum;
    const QString unit = unit_.isEmpty()
                             ? QString()
                             : (sums && !query.weights.empty() ? QObject::tr(" weighted ") : " ") + unit_;
    const auto print = [&](const QString& start, const search::Answer& answer) {
        const QString label = places_.labels[answer.row].simplified();
        QString line =
            QObject::tr("  %1 %2%3: %4 %5%6 over %7 of %8 query points")
                .arg(start, QString::number(answer.row), label.isEmpty() ? label : " (" + label + ")",
                     sums ? QObject::tr("sum") : QObject::tr("max"), QString::number(answer.value, 'g', 8),
                     unit, QString::number(answer.support.size()), QString::number(query.group.size()));
        if (!query.weights.empty())
            line += QObject::tr(", weight %1 of %2")
                        .arg(search::countedWeight(query), 0, 'g', 12)
                        .arg(search::totalWeight(query), 0, 'g', 12);
        if (sums && !unit_.isEmpty())
            line += QObject::tr(", mean trip %1 %2")
                        .arg(answer.value / search::countedWeight(query), 0, 'g', 5)
                        .arg(unit_);
        if (std::isinf(answer.value))
            line = QObject::tr("  %1 %2 (%3): no route").arg(start, QString::number(answer.row), label);
        printLine(withoutControls(
                      (QStringList{line} + places_.others.describe(answer.row).mid(0, kMostColumnsPrinted))
                          .join("; "))
                      .toUtf8());
    };
    for (const search::Answer& answer : found.answers) print(QObject::tr("row"), answer);
    for (const search::Answer& answer : found.pinned) print(QObject::tr("pinned row"), answer);
}

}  // namespace likeness::app
