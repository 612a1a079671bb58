#include "core/explore/files/importing.h"

#include <QFileInfo>

#include "core/common/io/failure.h"
#include "core/explore/files/group_file.h"
#include "core/explore/files/placement.h"

namespace likeness::explore {
namespace {

/// So that the user's own data starts with some runners-up.
constexpr int kAnswersForOwnData = 5;

QString titleOf(const tables::PointSource& source) {
    return QFileInfo(source.path).completeBaseName().replace(u'_', u' ');
}

tables::PointFile takeChosen(const tables::PointSource& source, const ImportChoice& choice,
                             const std::stop_token& stop) {
    tables::PointFile file = tables::takePoints(source, choice.columns, choice.labelColumn, stop);
    if (choice.metric == search::Metric::Globe) requireDegrees(file.points, source);
    return file;
}

void replaceData(Scene& scene, std::shared_ptr<const DataSet> data, const tables::PointSource& source) {
    if (scene.data->example) {  // its question was made for its own points
        scene.answers = kAnswersForOwnData;
        scene.query.aggregate = search::Aggregate::Sum;
        scene.query.phi = scene.beta = 1;
    }
    if (data->metric != scene.metric() || data->points->dimension() != 2) scene.backdrop.reset();
    scene.title = QFileInfo(source.path).fileName();
    scene.dataTitle = data->points->empty() ? QString() : titleOf(source);
    scene.data = std::move(data);
    scene.edits = std::make_shared<Edits>();
    scene.filter.reset();
    scene.pinned.clear();
}

void clearQuery(Scene& scene, std::size_t dimension) {
    scene.query = {search::PointSet(dimension), scene.query.aggregate, scene.query.phi};
    scene.queryLabels.clear();
    scene.queryAxes.clear();
    scene.queryTitle.clear();
    scene.queryFromFile = false;
}

void importData(Scene& scene, const std::shared_ptr<const tables::PointSource>& source,
                const ImportChoice& choice, const std::stop_token& stop) {
    tables::PointFile file = takeChosen(*source, choice, stop);
    if (!keepsQuery(scene, file.points.dimension(), choice.metric))
        clearQuery(scene, file.points.dimension());
    auto data = std::make_shared<DataSet>(std::move(file.points), choice.metric, scene.query.group, stop);
    data->labels = std::move(file.labels);
    data->axes = file.names;
    data->others = OtherColumns(source, choice.columns, choice.labelColumn);
    replaceData(scene, std::move(data), *source);
}

void importCoordinates(Scene& scene, const tables::PointSource& source, const ImportChoice& choice,
                       const std::stop_token& stop) {
    tables::PointFile file = takeChosen(source, choice, stop);
    const bool fits = scene.dimension() == file.points.dimension() && scene.metric() == choice.metric;
    if (!fits && hasOwnData(scene))
        throw io::Failure(QObject::tr("%1, %2: mismatched dimensions: the query has %3 and the data has %4.")
                              .arg(source.path, source.place(0), QString::number(file.points.dimension()),
                                   QString::number(scene.dimension())));
    if (!fits || scene.size() == 0) {
        auto data = std::make_shared<DataSet>(search::PointSet(), choice.metric, file.points, stop);
        data->axes = file.names;
        replaceData(scene, std::move(data), source);
    }
    scene.query.group = std::move(file.points);
    scene.query.weights = readWeights(source, choice.weightColumn, stop);
    for (std::size_t row = 0; row < file.labels.size(); ++row) scene.queryLabels << file.labels[row];
    scene.queryAxes = file.names;
}

void importPlaces(Scene& scene, const tables::PointSource& source, const ImportChoice& choice,
                  const std::stop_token& stop) {
    const std::vector<double> weights = readWeights(source, choice.weightColumn, stop);
    for (std::size_t row = 0; row < source.rowCount; ++row) {
        const std::optional<std::size_t> place = choice.places[row];
        if (!place) continue;
        scene.query.group.append((*scene.data->points)[*place]);
        if (!weights.empty()) scene.query.weights.push_back(weights[row]);
        const bool hasOwnLabel = choice.labelColumn >= 0 && choice.labelColumn != choice.placeColumn;
        scene.queryLabels << (hasOwnLabel ? source.text(row, choice.labelColumn) + ", " : QString()) +
                                 scene.name(*place);
    }
    if (search::totalWeight(scene.query) == 0)
        throw io::Failure(QObject::tr("No place of %1 is left that counts.").arg(source.path));
}

/// Moves the map's edge away from a Q that it would cut in two.
void keepQueryTogether(Scene& scene, const std::stop_token& stop) {
    if (!scene.isOnGlobe() || scene.data->points->empty()) return;
    const Projection suited(*scene.data->points, scene.metric(), scene.query.group);
    if (suited.middleLongitude() == scene.data->projection.middleLongitude()) return;
    auto data = std::make_shared<DataSet>(*scene.data);
    data->project(suited, stop);
    scene.data = std::move(data);
}

}  // namespace

bool keepsQuery(const Scene& scene, std::size_t dimension, search::Metric metric) {
    return scene.queryFromFile && scene.dimension() == dimension &&
           (metric != search::Metric::Globe || fitsDegrees(scene.query.group));
}

bool hasOwnData(const Scene& scene) {
    return scene.size() > 0 && !scene.data->example;
}

Scene importPoints(const Scene& current, const std::shared_ptr<const tables::PointSource>& source,
                   const ImportChoice& choice, const std::stop_token& stop) {
    Scene scene = current;
    scene.about = source->note;
    if (choice.role == PointRole::Data) {
        importData(scene, source, choice, stop);
        return scene;
    }
    requireGroupSize(source->rowCount, source->path);
    clearQuery(scene, scene.dimension());
    choice.placeColumn >= 0 ? importPlaces(scene, *source, choice, stop)
                            : importCoordinates(scene, *source, choice, stop);
    scene.queryFromFile = true;
    scene.queryTitle = titleOf(*source);
    keepQueryTogether(scene, stop);
    return scene;
}

}  // namespace likeness::explore
