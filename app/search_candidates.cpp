#include "app/search_candidates.h"

#include <chrono>

#include "app/command_line.h"

namespace likeness::app {
namespace {

template <class Search>
Found timedSearch(Search search) {
    const auto began = std::chrono::steady_clock::now();
    auto result = search();
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - began;
    Found found = foundBy(std::move(result));
    found.milliseconds = taken.count();
    return found;
}

}  // namespace

Candidates::Candidates(const SearchOptions& options, const std::shared_ptr<const explore::DataFile>& data,
                       std::shared_ptr<const roads::Network> network, const std::vector<Asked>& queries)
    : options_(options), data_(data), points_(data, &data->points) {
    if (!options.conditions.empty()) {
        filter_ =
            std::make_shared<explore::Filter>(explore::applyConditions(*data->source, options.conditions));
        for (std::size_t row = 0; row < filter_->passes.size(); ++row)
            if (filter_->passes[row]) rows_.push_back(row);
        points_ = std::make_shared<search::PointSet>(data->points.subset(rows_));
    }
    if (network) {
        if (options.method == SearchMethod::Approximate && !roads::asumIsBounded(*network, options.aggregate))
            throw UsageError(
                QObject::tr("On roads the approximations keep a bound only for --agg sum, and only "
                            "without one-way streets, as with --vehicle foot. Use --method exact."));
        roads_.emplace(std::move(network), points_);
        return;
    }
    std::vector<search::Query> groups;
    groups.reserve(queries.size());
    for (const Asked& asked : queries) groups.push_back(asked.query);
    if (options.method == SearchMethod::Exact) exact_.emplace(points_, data->metric, groups, options.exact);
    if (options.method == SearchMethod::Approximate)
        approximate_.emplace(points_, data->metric, groups, options.approximation, options.brute.threads);
}

Found Candidates::answer(const Asked& asked, const std::vector<std::size_t>& pinned) const {
    Found found = roads_ ? onRoads(asked, pinned) : inStraightLines(asked.query, pinned);
    for (search::Answer& answer : found.answers) answer.row = rows_.empty() ? answer.row : rows_[answer.row];
    return found;
}

Found Candidates::inStraightLines(const search::Query& query, const std::vector<std::size_t>& pinned) const {
    Found found =
        options_.method == SearchMethod::Exact ? timedSearch([&] { return exact_->answer(query); })
        : options_.method == SearchMethod::Brute
            ? timedSearch([&] { return search::bruteForce(*points_, query, data_->metric, options_.brute); })
            : timedSearch([&] { return approximate_->answer(query); });
    for (const std::size_t row : pinned)
        found.pinned.push_back(search::answerAt(data_->points, row, query, data_->metric));
    return found;
}

Found Candidates::onRoads(const Asked& asked, const std::vector<std::size_t>& pinned) const try {
    const roads::Network& network = *roads_->network;
    const roads::TravellingGroup group(network, asked.query, [&](std::size_t row) {
        const QString label = asked.labels.value(static_cast<qsizetype>(row)).simplified();
        return label.isEmpty() ? QObject::tr("point %1").arg(row + 1) : label;
    });
    const roads::RoadOptions options{options_.exact.top, options_.exact.apart, options_.brute.threads};
    Found found = options_.method == SearchMethod::Exact
                      ? timedSearch([&] { return roads::exactSearch(*roads_, group, options); })
                  : options_.method == SearchMethod::Brute
                      ? timedSearch([&] { return roads::bruteForce(*roads_, group, options).answers; })
                      : timedSearch([&] { return roads::asum(*roads_, group, options_.approximation); });
    if (const QString note = roads_->noteOnLeftOut(group); !note.isEmpty())
        printMessage(withoutControls(asked.path + ": " + note));
    const std::vector<roads::Trips> trips =
        roads::tripsTo(roads::anchorsOf(network, data_->points.subset(pinned)), group);
    for (std::size_t at = 0; at < pinned.size(); ++at)
        found.pinned.push_back(search::answerFrom(pinned[at], trips[at], asked.query));
    return found;
} catch (const roads::NoRoute& obstacle) {
    throw io::Failure(withoutControls(asked.path + ": " + QString::fromUtf8(obstacle.what())));
}

}  // namespace likeness::app
