#include "core/explore/results/trip_table.h"

#include <algorithm>

namespace likeness::explore {

TripTable::TripTable(const Findings& findings) {
    const Outcome* exact = findings.outcome(Method::Exact);
    if (!exact) return;
    const search::Query& query = findings.scene.query;
    const auto add = [&](std::optional<std::size_t> rank, std::size_t row) {
        if (std::ranges::count(entries, row, &Entry::row) > 0) return;
        Entry& entry = entries.emplace_back(Entry{rank, row, findings.tripsTo(row), {}});
        const std::vector<double>& counted = entry.served = search::countedWeightsOf(entry.trips, query);
        for (std::size_t member = 0; member < counted.size(); ++member) {
            if (counted[member] == 0) continue;
            entry.total += counted[member] * entry.trips[member];
            entry.worst = std::max(entry.worst, entry.trips[member]);
        }
        entry.mean = entry.total / search::countedWeight(query);
        const auto value = query.aggregate == search::Aggregate::Sum ? &Entry::total : &Entry::worst;
        if (entry.*value != entries[0].*value) entry.ratio = entry.*value / entries[0].*value;
    };
    for (const search::Answer& answer : exact->answers) add(entries.size() + 1, answer.row);
    for (const std::size_t row : findings.scene.pinned) add(std::nullopt, row);
    const auto measured =
        std::ranges::find_if(entries, [](const Entry& entry) { return std::isnormal(entry.worst); });
    if (measured != entries.end())
        decimals = std::clamp(2 - static_cast<int>(std::floor(std::log10(measured->worst))), 0, 300);
}

double TripTable::rounded(double trip) const {
    return std::isfinite(trip) ? QString::number(trip, 'f', decimals).toDouble() : trip;
}

}  // namespace likeness::explore
