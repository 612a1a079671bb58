#include "core/explore/files/csv_export.h"

#include <QIODevice>

#include "core/common/io/csv_writer.h"
#include "core/common/io/failure.h"
#include "core/common/io/files.h"
#include "core/explore/results/wording.h"

namespace likeness::explore {
namespace {

QStringList axisNames(const Scene& scene) {
    const QStringList& given = scene.data->axes;
    if (std::cmp_equal(given.size(), scene.dimension()) && !given.contains(QString())) return given;
    if (scene.isOnGlobe()) return {"lon", "lat"};
    if (scene.dimension() == 2) return {"x", "y"};
    QStringList names;
    for (std::size_t axis = 1; axis <= scene.dimension(); ++axis) names << "x" + QString::number(axis);
    return names;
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

}  // namespace

void exportResults(const QString& path, Findings findings) {
    const Scene& scene = findings.scene;
    if (!scene.isSearchable()) throw io::Failure(QObject::tr("There are no results while P or Q is empty."));
    finishMethods(findings, {});
    io::CsvWriter csv(QStringList{"method", "aggregate", "phi", "rank", "row", "label", valueHeading(scene),
                                  "ratio", "bound", "nn_calls", "ms", "support"} +
                      axisNames(scene));
    for (const Method method : kMethods) {
        const Outcome* outcome = findings.outcome(method);
        for (std::size_t rank = 0; outcome && rank < outcome->answers.size(); ++rank) {
            const search::Answer& answer = outcome->answers[rank];
            QStringList support;
            for (const std::size_t row : answer.support) support << QString::number(row);
            csv.addRow(QVariantList{methodName(method, scene.query.aggregate),
                                    QString(scene.query.aggregate == search::Aggregate::Sum ? "sum" : "max"),
                                    scene.query.phi, qulonglong{rank + 1}, qulonglong{answer.row},
                                    scene.data->labels[answer.row], answer.value,
                                    rank == 0 ? finiteOrEmpty(findings.ratio(method)) : QVariant(),
                                    finiteOrEmpty(outcome->bound), qulonglong{outcome->nearestNeighbourCalls},
                                    outcome->milliseconds, support.join(u' ')} +
                       cellsOf(scene.point(answer.row)));
        }
    }
    io::saveFile(path, csv.bytes());
}

void exportData(const QString& path, const Scene& scene) {
    const bool valued = scene.isSearchable();
    QStringList header = QStringList{"row", "label"} + axisNames(scene);
    if (valued) header << valueHeading(scene);
    const io::CsvWriter start(header);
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
            batch.addRow(cells);
            if (batch.bytes().size() > start.bytes().size() + (1 << 16)) flush();
        }
        flush();
    });
}

void exportQuery(const QString& path, Findings findings) {
    const Scene& scene = findings.scene;
    QStringList header = QStringList{"row", "label"} + axisNames(scene);
    const search::Answer* best = nullptr;
    if (scene.isSearchable()) {
        if (const Outcome* exact = findings.outcome(Method::Exact); !exact || !exact->complete)
            runMethod(findings, Method::Exact, SceneIndex(scene, {}), {}, {});
        best = &findings.outcome(Method::Exact)->answers[0];
        header << (scene.isOnGlobe() ? "distance_km" : "distance") << "counts";
    }
    io::CsvWriter csv(header);
    for (std::size_t row = 0; row < scene.query.group.size(); ++row) {
        const search::Point point = scene.query.group[row];
        QVariantList cells =
            QVariantList{qulonglong{row}, scene.queryLabels.value(static_cast<qsizetype>(row))} +
            cellsOf(point);
        if (best)
            cells << search::distance(point, scene.point(best->row), scene.metric())
                  << QString(std::ranges::binary_search(best->support, row) ? "yes" : "no");
        csv.addRow(cells);
    }
    io::saveFile(path, csv.bytes());
}

}  // namespace likeness::explore
