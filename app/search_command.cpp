#include <algorithm>

#include "app/command_line.h"
#include "app/commands.h"
#include "app/search_candidates.h"
#include "core/common/tables/columns.h"
#include "core/explore/files/importing.h"
#include "core/explore/files/report_export.h"
#include "core/explore/places/extract_places.h"
#include "core/explore/places/typed_places.h"
#include "core/explore/places/world.h"
#include "ui/explore/canvas/figure.h"

namespace likeness::app {
namespace {

// Each answer lists its support, and all of them are held until they are printed.
constexpr std::size_t kMostSupportRows = 10'000'000;

void printNotes(const QString& path, const QStringList& notes) {
    for (const QString& note : notes) printMessage(withoutControls(path + ": " + note));
}

explore::DataFile readCandidates(const SearchOptions& options, const roads::Extract* extract) {
    if (roads::isExtractFile(options.dataPath))
        throw UsageError(
            QObject::tr("Give an OpenStreetMap file as --roads, and choose among its places with --places."));
    explore::DataFile data =
        explore::readData(!options.dataPath.isEmpty()     ? tables::openPointSource(options.dataPath)
                          : !options.placeKinds.isEmpty() ? explore::placesIn(*extract, options.placeKinds)
                                                          : explore::worldTowns(),
                          options.columns, options.metric);
    if (data.metric == search::Metric::Globe)
        explore::requireDegrees(data.points, *data.source);
    else if (!options.metric && tables::areDegrees(*data.source, data.columns))
        data.notes << QObject::tr("Columns chosen by number are measured flat. --globe measures kilometres.");
    if (extract && explore::isWorldTowns(data.source.get()))
        data.notes << QObject::tr(
            "These are the candidates. For the extract's own, add --places town, cafe or station.");
    printNotes(data.source->path, data.notes);
    return data;
}

std::vector<Asked> readQueries(const SearchOptions& options, const explore::DataFile& data,
                               const explore::Gazetteer& places) {
    std::vector<Asked> queries;
    const auto add = [&](const tables::PointSource& source, const QString& columns, const QString& weights) {
        explore::Group group = explore::readGroup(source, data, places, columns, weights);
        printNotes(source.path, group.notes + explore::settledLines(group.places));
        const std::size_t answers = std::min(options.exact.top, data.points.size());
        const double share = group.weights.empty() && options.roadsPath.isEmpty() ? options.phi : 1;
        if (answers > 1 && answers * search::supportSize(share, group.points.size()) > kMostSupportRows)
            throw UsageError(
                QObject::tr("--top times the query points of %1 that count is beyond the limit of %2.")
                    .arg(source.path, QString::number(kMostSupportRows)));
        queries.push_back(
            {source.path,
             {std::move(group.points), options.aggregate, options.phi, std::move(group.weights)},
             group.labels,
             std::move(group.places)});
    };
    for (const QString& path : options.queryPaths)
        add(*tables::openPointSource(path), options.queryColumns, options.weights);
    for (const QString& text : options.typedGroups) add(*explore::typedPlaces(text), {}, {});
    return queries;
}

std::vector<std::size_t> pinnedRows(const QStringList& names, const explore::Gazetteer& gazetteer) {
    const std::vector<explore::NamedPlace> places = gazetteer.match(names);
    explore::requireSettled(places, [](std::size_t) { return "--pin"; });
    std::vector<std::size_t> rows;
    for (const explore::NamedPlace& place : places) {
        if (!place.choices[0].row)
            throw io::Failure(withoutControls(
                QObject::tr("--pin: %1 is not in the data.").arg(place.choices[0].description)));
        rows.push_back(*place.choices[0].row);
    }
    printNotes("--pin", explore::settledLines(places));
    return rows;
}

/// The question as Explore would hold it, which is what the report and the figure are made from.
explore::Scene sceneOf(const SearchOptions& options, const explore::DataFile& data, const Asked& asked) {
    explore::Scene scene = explore::importPoints(
        {}, data.source, {explore::PointRole::Data, data.columns, data.labelColumn, data.metric});
    if (options.dataPath.isEmpty())
        scene.dataTitle =
            options.placeKinds.isEmpty() ? QObject::tr("towns") : explore::titleOfPlaces(*data.source);
    scene.query = asked.query;
    scene.queryLabels = asked.labels;
    scene.answers = static_cast<int>(options.exact.top);
    scene.apart = options.exact.apart;
    scene.figureTitle = options.title;
    explore::keepQueryTogether(scene);
    return scene;
}

void writeReportAndFigure(const SearchOptions& options, const explore::Scene& scene) {
    explore::Findings findings{scene, {}};
    explore::finishExact(findings);
    if (!options.reportPath.isEmpty()) explore::exportReport(options.reportPath, findings);
    if (!options.figurePath.isEmpty()) ui::explore::exportFigure(options.figurePath, findings);
}

}  // namespace

int runSearch(const QStringList& arguments) {
    const SearchOptions options = readSearchOptions(arguments);
    const auto extract = options.roadsPath.isEmpty()
                             ? nullptr
                             : std::make_shared<const roads::Extract>(roads::readExtract(options.roadsPath));
    const auto data = std::make_shared<const explore::DataFile>(readCandidates(options, extract.get()));
    const explore::OtherColumns others(data->source, data->columns, data->labelColumn);
    const explore::Gazetteer places{data->points, data->labels, others, data->metric == search::Metric::Globe,
                                    extract.get()};

    // All input is read before any answer is printed, so that a mistake leaves no partial output.
    SearchOutput output(options, *data, places);
    const std::vector<Asked> queries = readQueries(options, *data, places);
    const std::vector<std::size_t> pinned = pinnedRows(options.pins, places);
    const auto network = extract ? std::make_shared<const roads::Network>(extract, options.travel) : nullptr;
    const Candidates candidates(options, data, network, queries);
    for (const Asked& asked : queries) output.add(asked, candidates.answer(asked, pinned));
    output.finish();
    if (options.reportPath.isEmpty() && options.figurePath.isEmpty()) return 0;
    explore::Scene scene = sceneOf(options, *data, queries[0]);
    scene.filter = candidates.filter();
    scene.pinned = pinned;
    scene.roads = network;
    writeReportAndFigure(options, scene);
    return 0;
}

}  // namespace likeness::app
