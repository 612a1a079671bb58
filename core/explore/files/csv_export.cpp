#include "core/explore/files/csv_export.h"

#include <QIODevice>

#include "core/common/io/csv_writer.h"
#include "core/common/io/failure.h"
#include "core/common/io/files.h"
#include "core/explore/files/answer_table.h"
#include "core/explore/results/wording.h"

namespace likeness::explore {
namespace {

QStringList axesOf(const Scene& scene) {
    return axisNames(scene.data->axes, scene.dimension(), scene.isOnGlobe());
}

QString headingWithUnit(const QString& name, const Scene& scene) {
    return scene.isOnGlobe() ? name + u'_' + unitText(scene) : name;
}

QString valueHeading(const Scene& scene) {
    return headingWithUnit("value", scene);
}

QVariantList cellsOf(search::Point point) {
    return {point.begin(), point.end()};
}

QVariant finiteOrEmpty(std::optional<double> value) {
    return value && std::isfinite(*value) ? QVariant(*value) : QVariant();
}

const std::vector<search::Answer>& exactAnswers(Findings& findings) {
    finishExact(findings);
    return findings.outcome(Method::Exact)->answers;
}

std::vector<double> valuesAt(const Rows& rows, const Scene& scene) {
    std::vector<double> values;
    values.reserve(rows.size());
    if (!scene.roads) {
        for (const std::size_t row : rows)
            values.push_back(search::aggregateOf(scene.tripsTo(row), scene.query));
        return values;
    }
    // One search from each member serves a whole batch.
    const std::size_t batch = roads::kMostTripsHeld / 10 / scene.query.group.size();
    for (std::size_t first = 0; first < rows.size(); first += batch) {
        const Rows some(rows.begin() + first, rows.begin() + std::min(first + batch, rows.size()));
        for (roads::Trips& trips :
             roads::tripsTo(roads::anchorsOf(*scene.roads, scene.gather(some)), scene.travellingGroup()))
            values.push_back(search::aggregateOf(std::move(trips), scene.query));
    }
    return values;
}

}  // namespace

void exportResults(const QString& path, Findings findings) {
    const Scene& scene = findings.scene;
    finishMethods(findings, {});
    AnswerTable table({"method", "aggregate", "phi", "rank", "row", "label", valueHeading(scene), "ratio",
                       "bound", "nn_calls", "ms", "support"},
                      axesOf(scene), scene.data->others);
    const auto add = [&](const QString& method, const QVariant& rank, const search::Answer& answer,
                         const QVariantList& run) {
        QStringList support;
        for (const std::size_t row : answer.support) support << QString::number(row);
        const QVariantList cells{method,
                                 QString(scene.query.aggregate == search::Aggregate::Sum ? "sum" : "max"),
                                 scene.query.phi,
                                 rank,
                                 qulonglong{answer.row},
                                 scene.data->labels[answer.row],
                                 finiteOrEmpty(answer.value),
                                 finiteOrEmpty(findings.ratioOf(answer.value))};
        table.add(cells + run + QVariantList{support.join(u' ')}, scene.point(answer.row), answer.row);
    };
    for (const Method method : kMethods) {
        const Outcome* outcome = findings.outcome(method);
        for (std::size_t rank = 0; outcome && rank < outcome->answers.size(); ++rank)
            add(methodName(method, scene.query.aggregate), qulonglong{rank + 1}, outcome->answers[rank],
                {finiteOrEmpty(outcome->bound), qulonglong{outcome->nearestNeighbourCalls},
                 outcome->milliseconds});
        if (method != Method::Exact) continue;
        for (const std::size_t row : scene.pinned)
            add(QObject::tr("Pinned"), {}, scene.answerAt(row), QVariantList(3));
    }
    io::saveFile(path, table.csv(io::CsvWriter::Reader::Spreadsheet));
}

void requirePlaces(const Scene& scene) {
    if (!scene.isOnGlobe())
        throw io::Failure(
            QObject::tr("GeoJSON holds longitudes and latitudes, and this scene is not on the globe."));
}

void exportPlaces(const QString& path, Findings findings) {
    const Scene& scene = findings.scene;
    requirePlaces(scene);
    const std::vector<search::Answer>& answers = exactAnswers(findings);
    AnswerTable table({"role", "rank", "row", "label", valueHeading(scene),
                       headingWithUnit("distance", scene), "weight", "counts"},
                      {}, scene.data->others);
    const auto add = [&](const QString& role, const QVariant& rank, const search::Answer& answer) {
        table.add({role,
                   rank,
                   qulonglong{answer.row},
                   scene.data->labels[answer.row],
                   finiteOrEmpty(answer.value),
                   {},
                   {},
                   {}},
                  scene.point(answer.row), answer.row);
    };
    for (std::size_t rank = 0; rank < answers.size(); ++rank)
        add("answer", qulonglong{rank + 1}, answers[rank]);
    for (const std::size_t row : scene.pinned) add("pinned", {}, scene.answerAt(row));
    const std::vector<double> trips = findings.tripsTo(answers[0].row);
    for (std::size_t row = 0; row < scene.query.group.size(); ++row) {
        const search::Point point = scene.query.group[row];
        table.add({QString("query"),
                   {},
                   qulonglong{row},
                   scene.queryName(row),
                   {},
                   finiteOrEmpty(trips[row]),
                   scene.query.weight(row),
                   std::ranges::binary_search(answers[0].support, row)},
                  point, {});
    }
    io::saveFile(path, table.geoJson());
}

void exportData(const QString& path, const Scene& scene) {
    const bool valued = scene.isSearchable();
    QStringList header = QStringList{"row", "label"} + axesOf(scene);
    if (valued) header << valueHeading(scene);
    const io::CsvWriter start(scene.data->others.appendedTo(header));
    const Rows rows = scene.rows();
    const std::vector<double> values = valued ? valuesAt(rows, scene) : std::vector<double>();
    io::saveFile(path, [&](QIODevice& file) {
        // Millions of rows go out in batches, each from a fresh writer without its header.
        io::CsvWriter batch = start;
        const auto flush = [&] {
            file.write(batch.bytes().sliced(start.bytes().size()));
            batch = start;
        };
        file.write(start.bytes());
        for (std::size_t at = 0; at < rows.size(); ++at) {
            const std::size_t row = rows[at];
            QVariantList cells =
                QVariantList{qulonglong{row}, scene.data->labels[row]} + cellsOf(scene.point(row));
            if (valued) cells << finiteOrEmpty(values[at]);
            batch.addRow(cells + scene.data->others.values(row));
            if (batch.bytes().size() > start.bytes().size() + (1 << 16)) flush();
        }
        flush();
    });
}

void exportQuery(const QString& path, Findings findings) {
    const Scene& scene = findings.scene;
    QStringList header = QStringList{"row", "label"} + axesOf(scene);
    const bool weighted = !scene.query.weights.empty();
    if (weighted) header << "weight";
    const search::Answer* best = scene.isSearchable() ? exactAnswers(findings).data() : nullptr;
    std::vector<double> trips, counted;
    if (best) {
        header << headingWithUnit("distance", scene) << "counts";
        if (weighted) header << "counted_weight";
        trips = findings.tripsTo(best->row);
        counted = search::countedWeightsOf(trips, scene.query);
    }
    io::CsvWriter csv(header);
    for (std::size_t row = 0; row < scene.query.group.size(); ++row) {
        const search::Point point = scene.query.group[row];
        QVariantList cells =
            QVariantList{qulonglong{row}, scene.queryLabels.value(static_cast<qsizetype>(row))} +
            cellsOf(point);
        if (weighted) cells << scene.query.weights[row];
        if (best)
            cells << finiteOrEmpty(trips[row])
                  << QString(std::ranges::binary_search(best->support, row) ? "yes" : "no");
        if (best && weighted) cells << counted[row];
        csv.addRow(cells);
    }
    io::saveFile(path, csv.bytes());
}

}  // namespace likeness::explore
