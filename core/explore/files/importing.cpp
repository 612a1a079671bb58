#include "core/explore/files/importing.h"

#include <QFileInfo>
#include <QRegularExpression>

#include "core/common/io/failure.h"
#include "core/explore/files/group_file.h"
#include "core/explore/files/placement.h"
#include "core/explore/places/extract_places.h"
#include "core/explore/places/world.h"

namespace likeness::explore {
namespace {

/// So that the user's own data starts with some runners-up.
constexpr int kAnswersForOwnData = 5;

/// The file's name, where it reads as words in a sentence: "sales offices", but not "t2" or "cities1000".
QString titleOf(const tables::PointSource& source) {
    static const QRegularExpression words(R"(^\p{L}{3,}( \p{L}{2,}){0,2}$)");
    const QFileInfo file(source.path);
    const QString name = file.completeBaseName().replace(u'_', u' ').replace(u'-', u' ');
    return file.isFile() && words.match(name).hasMatch() ? name : QString();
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
    if (data->metric != search::Metric::Globe) scene.roads.reset();
    // Places next door to the best are no alternatives to it.
    if (data->metric != scene.metric() || scene.data->example)
        scene.apart = data->metric == search::Metric::Globe ? std::nullopt : std::optional(0.0);
    scene.figureTitle.clear();
    scene.title = QFileInfo(source.path).fileName();
    scene.dataTitle = data->points->empty() ? QString() : titleOf(source);
    scene.data = std::move(data);
    scene.edits = std::make_shared<Edits>();
    scene.filter.reset();
    scene.pinned.clear();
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
        const std::optional<Place>& place = choice.places[row];
        if (!place) continue;
        scene.query.group.append(place->point);
        if (!weights.empty()) scene.query.weights.push_back(weights[row]);
        scene.queryLabels << memberName(
            source, row, choice.labelColumn == choice.placeColumn ? -1 : choice.labelColumn, *place);
    }
    if (search::totalWeight(scene.query) == 0)
        throw io::Failure(QObject::tr("No place of %1 is left that counts.").arg(source.path));
}

}  // namespace

bool keepsQuery(const Scene& scene, std::size_t dimension, search::Metric metric) {
    return scene.queryFromFile && scene.dimension() == dimension &&
           (metric != search::Metric::Globe || fitsDegrees(scene.query.group));
}

bool hasOwnData(const Scene& scene) {
    return scene.size() > 0 && !scene.data->example;
}

void keepQueryTogether(Scene& scene, const std::stop_token& stop) {
    if (!scene.isOnGlobe() || scene.data->points->empty()) return;
    const Projection suited(*scene.data->points, scene.metric(), scene.query.group);
    if (suited.middleLongitude() == scene.data->projection.middleLongitude()) return;
    auto data = std::make_shared<DataSet>(*scene.data);
    data->project(suited, stop);
    scene.data = std::move(data);
}

Gazetteer gazetteerForQuery(const Scene& scene) {
    static const Scene empty(std::make_shared<DataSet>(search::PointSet(), search::Metric::Globe));
    return (hasOwnData(scene) || scene.roads ? scene : empty).gazetteer();
}

void clearQuery(Scene& scene, std::size_t dimension) {
    scene.query = {search::PointSet(dimension), scene.query.aggregate, scene.query.phi};
    scene.queryLabels.clear();
    scene.queryAxes.clear();
    scene.queryTitle.clear();
    scene.queryFromFile = false;
}

Scene withCandidates(const Scene& current, const std::shared_ptr<const tables::PointSource>& places,
                     const QString& title, const std::stop_token& stop) {
    Scene scene = current;
    scene.queryFromFile |=
        scene.isOnGlobe() && !scene.query.group.empty();  // members that were clicked stay too
    scene =
        importPoints(scene, places, {PointRole::Data, places->coordinates, 0, search::Metric::Globe}, stop);
    scene.dataTitle = title;
    return scene;
}

Scene withRoads(const Scene& current, const std::shared_ptr<const roads::Extract>& extract,
                const QStringList& kinds, const std::stop_token& stop) {
    Scene scene = current;
    if (!kinds.isEmpty() || !scene.isOnGlobe() || scene.data->example) {
        const auto places = placesIn(*extract, kinds);
        scene = withCandidates(scene, places, titleOfPlaces(*places), stop);
    }
    scene.about.clear();
    if (!scene.roads || scene.roads->extract() != extract)
        scene.roads = std::make_shared<roads::Network>(
            extract, scene.roads ? scene.roads->travel() : roads::Travel(), stop);
    return scene;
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
    if (choice.placeColumn >= 0 && !hasOwnData(scene) && !scene.roads)
        scene = withCandidates(scene, worldTowns(), QObject::tr("towns"), stop);
    clearQuery(scene, scene.dimension());
    choice.placeColumn >= 0 ? importPlaces(scene, *source, choice, stop)
                            : importCoordinates(scene, *source, choice, stop);
    scene.queryFromFile = true;
    scene.queryTitle = titleOf(*source);
    keepQueryTogether(scene, stop);
    return scene;
}

}  // namespace likeness::explore
