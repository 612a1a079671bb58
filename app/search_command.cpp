#include <algorithm>
#include <chrono>

#include "app/command_line.h"
#include "app/commands.h"
#include "app/search_output.h"
#include "core/common/tables/columns.h"
#include "core/explore/files/group_file.h"

namespace likeness::app {
namespace {

// Each answer lists its support, and all of them are held until they are printed.
constexpr std::size_t kMostSupportRows = 10'000'000;

void printNotes(const QString& path, const QStringList& notes) {
    for (const QString& note : notes) printMessage(withoutControls(path + ": " + note));
}

std::vector<search::Query> readQueries(const SearchOptions& options, const explore::DataFile& data,
                                       const explore::Gazetteer& places) {
    std::vector<search::Query> queries;
    queries.reserve(options.queryPaths.size());
    for (const QString& path : options.queryPaths) {
        explore::Group group = explore::readGroup(path, data, places, options.queryColumns, options.weights);
        printNotes(path, group.notes);
        const std::size_t answers = std::min(options.exact.top, data.points.size());
        const double share = group.weights.empty() ? options.phi : 1;
        if (answers > 1 && answers * search::supportSize(share, group.points.size()) > kMostSupportRows)
            throw UsageError(
                QObject::tr("--top times the query points of %1 that count is beyond the limit of %2.")
                    .arg(path, QString::number(kMostSupportRows)));
        queries.push_back(
            {std::move(group.points), options.aggregate, options.phi, std::move(group.weights)});
    }
    return queries;
}

/// Searches among the data's points that pass --where.
class Candidates {
public:
    Candidates(const SearchOptions& options, const std::shared_ptr<const explore::DataFile>& data)
        : options_(options), metric_(data->metric), points_(data, &data->points) {
        if (!options.conditions.empty()) {
            const explore::Filter filter = explore::applyConditions(*data->source, options.conditions);
            for (std::size_t row = 0; row < filter.passes.size(); ++row)
                if (filter.passes[row]) rows_.push_back(row);
            points_ = std::make_shared<search::PointSet>(data->points.subset(rows_));
        }
        if (options.method != SearchMethod::Brute) index_.emplace(points_, metric_);
        if (options.method == SearchMethod::Approximate) index_->prepareApproximations();
    }

    Found answer(const search::Query& query) const {
        const auto began = std::chrono::steady_clock::now();
        const auto timed = [&](auto result) {
            const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - began;
            Found found = foundBy(std::move(result));
            found.milliseconds = taken.count();
            for (search::Answer& answer : found.answers)
                answer.row = rows_.empty() ? answer.row : rows_[answer.row];
            return found;
        };
        if (options_.method == SearchMethod::Exact)
            return timed(search::exactSearch(*index_, query, options_.exact));
        if (options_.method == SearchMethod::Brute)
            return timed(search::bruteForce(*points_, query, metric_, options_.brute));
        return timed(search::approximate(*index_, query, options_.approximation));
    }

private:
    const SearchOptions& options_;
    search::Metric metric_;
    std::shared_ptr<const search::PointSet> points_;
    /// The file's row for each of `points_`; empty where they are the same.
    std::vector<std::size_t> rows_;
    std::optional<search::Index> index_;
};

}  // namespace

int runSearch(const QStringList& arguments) {
    const SearchOptions options = readSearchOptions(arguments);
    const auto data = std::make_shared<const explore::DataFile>(
        explore::readData(options.dataPath, options.columns, options.metric));
    const bool onGlobe = data->metric == search::Metric::Globe;
    if (onGlobe) explore::requireDegrees(data->points, *data->source);
    printNotes(options.dataPath, data->notes);
    if (!onGlobe && !options.metric && tables::areDegrees(*data->source, data->columns))
        printNotes(options.dataPath,
                   {QObject::tr("Columns chosen by number are measured flat. --globe measures kilometres.")});
    const explore::OtherColumns others(data->source, data->columns, data->labelColumn);
    const explore::Gazetteer places{data->points, data->labels, others};

    // All input is read before any answer is printed, so that a mistake leaves no partial output.
    SearchOutput output(options, *data, places);
    const std::vector<search::Query> queries = readQueries(options, *data, places);
    std::vector<std::size_t> pinned;
    for (const explore::NamedPlace& place : places.match(options.pins))
        pinned.push_back(places.require(place, "--pin"));
    const Candidates candidates(options, data);
    for (std::size_t at = 0; at < queries.size(); ++at) {
        Found found = candidates.answer(queries[at]);
        for (const std::size_t row : pinned)
            found.pinned.push_back(search::answerAt(data->points, row, queries[at], data->metric));
        output.add(options.queryPaths[static_cast<qsizetype>(at)], queries[at], found);
    }
    output.finish();
    return 0;
}

}  // namespace likeness::app
