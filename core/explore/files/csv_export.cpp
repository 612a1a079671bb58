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

QString valueHeading(const Scene& scene) {
    return scene.isOnGlobe() ? "value_km" : "value";
}

QVariantList cellsOf(search::Point point) {
    return {point.begin(), point.end()};
}

QVariant finiteOrEmpty(std::optional<double> value) {
    return value && std::isfinite(*value) ? QVariant(*value) : QVariant();
}

void requireResults(const Scene& scene) {
    if (!scene.isSearchable()) throw io::Failure(QObject::tr("There are no results while P or Q is empty."));
}

const std::vector<search::Answer>& exactAnswers(Findings& findings) {
    if (const Outcome* exact = findings.outcome(Method::Exact); !exact || !exact->complete)
        runMethod(findings, Method::Exact, SceneIndex(findings.scene, {}), {}, {});
    return findings.outcome(Method::Exact)->answers;
}

}  // namespace

void exportResults(const QString& path, Findings findings) {
    const Scene& scene = findings.scene;
    requireResults(scene);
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
                                 answer.value,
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

void exportPlaces(const QString& path, Findings findings) {
    const Scene& scene = findings.scene;
    requireResults(scene);
    if (!scene.isOnGlobe())
        throw io::Failure(
            QObject::tr("GeoJSON holds longitudes and latitudes, and this scene is not on the globe."));
    const std::vector<search::Answer>& answers = exactAnswers(findings);
    AnswerTable table({"role", "rank", "row", "label", "value_km", "distance_km", "weight", "counts"}, {},
                      scene.data->others);
    const auto add = [&](const QString& role, const QVariant& rank, const search::Answer& answer) {
        table.add(
            {role, rank, qulonglong{answer.row}, scene.data->labels[answer.row], answer.value, {}, {}, {}},
            scene.point(answer.row), answer.row);
    };
    for (std::size_t rank = 0; rank < answers.size(); ++rank)
        add("answer", qulonglong{rank + 1}, answers[rank]);
    for (const std::size_t row : scene.pinned) add("pinned", {}, scene.answerAt(row));
    for (std::size_t row = 0; row < scene.query.group.size(); ++row) {
        const search::Point point = scene.query.group[row];
        table.add({QString("query"),
                   {},
                   qulonglong{row},
                   scene.queryName(row),
                   {},
                   search::distance(point, scene.point(answers[0].row), scene.metric()),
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
    io::saveFile(path, [&](QIODevice& file) {
        // Millions of rows go out in batches, each from a fresh writer without its header.
        io::CsvWriter batch = start;
        const auto flush = [&] {
            file.write(batch.bytes().sliced(start.bytes().size()));
            batch = start;
        };
        file.write(start.bytes());
        for (const std::size_t row : scene.rows()) {
            QVariantList cells =
                QVariantList{qulonglong{row}, scene.data->labels[row]} + cellsOf(scene.point(row));
            if (valued) cells << search::aggregateDistance(scene.point(row), scene.query, scene.metric());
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
    std::vector<double> counted;
    if (best) {
        header << (scene.isOnGlobe() ? "distance_km" : "distance") << "counts";
        if (weighted) header << "counted_weight";
        counted = search::countedWeights(scene.point(best->row), scene.query, scene.metric());
    }
    io::CsvWriter csv(header);
    for (std::size_t row = 0; row < scene.query.group.size(); ++row) {
        const search::Point point = scene.query.group[row];
        QVariantList cells =
            QVariantList{qulonglong{row}, scene.queryLabels.value(static_cast<qsizetype>(row))} +
            cellsOf(point);
        if (weighted) cells << scene.query.weights[row];
        if (best)
            cells << search::distance(point, scene.point(best->row), scene.metric())
                  << QString(std::ranges::binary_search(best->support, row) ? "yes" : "no");
        if (best && weighted) cells << counted[row];
        csv.addRow(cells);
    }
    io::saveFile(path, csv.bytes());
}

}  // namespace likeness::explore
