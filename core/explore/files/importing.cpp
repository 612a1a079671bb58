#include "core/explore/files/importing.h"

#include <QFileInfo>

#include <algorithm>

#include "core/common/io/failure.h"
#include "core/common/tables/placement.h"
#include "core/common/tables/point_file.h"

namespace likeness::explore {
namespace {

void requireDegrees(const search::PointSet& points, const tables::PointSource& source) {
    if (points.dimension() != 2)
        throw io::Failure(QObject::tr("The globe takes two columns: longitude, then latitude."));
    for (std::size_t row = 0, rows = points.size(); row < rows; ++row) {
        const double longitude = points[row][0];
        const double latitude = points[row][1];
        if (std::abs(longitude) <= 360 && std::abs(latitude) <= 90) continue;
        const QString cause =
            std::abs(longitude) > 360
                ? QObject::tr("the longitude %1 is beyond ±360°.").arg(longitude)
                : QObject::tr("the latitude %1 is beyond ±90°. Are the columns swapped?").arg(latitude);
        throw io::Failure(QObject::tr("%1, %2: %3").arg(source.path, source.place(row), cause));
    }
}

bool fits(const Scene& scene, const search::PointSet& points, search::Metric metric) {
    return scene.dimension() == points.dimension() && scene.metric() == metric;
}

}  // namespace

bool keepsQuery(const Scene& scene, std::size_t dimension, search::Metric metric) {
    return scene.queryFromFile && scene.dimension() == dimension &&
           (metric != search::Metric::Globe || tables::fitsDegrees(scene.query.group));
}

bool hasOwnData(const Scene& scene) {
    return scene.size() > 0 && !scene.data->example;
}

Scene importPoints(const Scene& current, const tables::PointSource& source, const ImportChoice& choice,
                   const std::stop_token& stop) {
    if (choice.role == PointRole::Query) requireGroupSize(source.rowCount, source.path);
    tables::PointFile file = tables::takePoints(source, choice.columns, choice.labelColumn, stop);
    if (choice.metric == search::Metric::Globe) requireDegrees(file.points, source);
    const bool fitting = fits(current, file.points, choice.metric);
    const QString fileName = QFileInfo(source.path).fileName();

    Scene scene = current;
    scene.about = source.note;
    const auto replaceData = [&](search::PointSet points, tables::Labels labels,
                                 const search::PointSet& group) {
        auto data = std::make_shared<DataSet>(std::move(points), choice.metric, group, stop);
        data->labels = std::move(labels);
        data->axes = file.names;
        scene.data = std::move(data);
        scene.edits = std::make_shared<Edits>();
        scene.title = fileName;
    };
    if (choice.role == PointRole::Data) {
        if (!keepsQuery(current, file.points.dimension(), choice.metric)) {
            scene.query.group = search::PointSet(file.points.dimension());
            scene.queryLabels.clear();
            scene.queryFromFile = false;
            scene.queryAxes.clear();
        }
        replaceData(std::move(file.points), std::move(file.labels), {});
        return scene;
    }
    if (!fitting && hasOwnData(current))
        throw io::Failure(QObject::tr("%1, %2: mismatched dimensions: the query has %3 and the data has %4.")
                              .arg(source.path, source.place(0), QString::number(file.points.dimension()),
                                   QString::number(current.dimension())));
    if (!fitting || current.size() == 0) replaceData({}, {}, file.points);
    scene.query.group = std::move(file.points);
    scene.queryLabels.clear();
    for (std::size_t row = 0; row < file.labels.size(); ++row) scene.queryLabels << file.labels[row];
    scene.queryFromFile = true;
    scene.queryAxes = file.names;
    return scene;
}

}  // namespace likeness::explore
