#include "core/roads/network/expansion.h"

#include <cmath>
#include <future>

namespace likeness::roads {
namespace {

/// A round widens the radius by this share, which is also the most that a search can overshoot.
constexpr int kRadiusPerStep = 16;
/// Two seconds or twenty metres.
constexpr Cost kLeastStep = 2000;
constexpr std::size_t kJunctionsWorthAThread = 20'000;

}  // namespace

Expansion::Expansion(const Targets& targets, const TravellingGroup& group, Watch watch, unsigned threads)
    : group_(group),
      watch_(watch),
      threads_(threads == 0 ? std::max(1U, std::thread::hardware_concurrency()) : threads),
      needed_(search::countedWeight(group.query)),
      enough_(search::hasWholeWeights(group.query) ? needed_ : needed_ * (1 - 1e-12)),
      tallies_(watch == Watch::Targets ? targets.anchors().size() : group.network.junctionCount()),
      unfinished_(watch == Watch::Targets ? targets.countJoinedTo(*group.anchors[group.members[0]])
                                          : tallies_.size()) {
    waves_.reserve(group.members.size());
    for (const std::size_t row : group.members) waves_.emplace_back(targets, *group.anchors[row]);
}

std::vector<Expansion::Arrival> Expansion::spread(std::size_t firstWave, std::size_t stride, Cost radius) {
    std::vector<Arrival> arrivals;
    for (std::size_t at = firstWave; at < waves_.size(); at += stride) {
        const auto note = [&, member = static_cast<std::uint32_t>(group_.members[at])](std::uint32_t place,
                                                                                       Cost cost) {
            if (!isFinished(tallies_[place])) arrivals.push_back({place, cost, member});
        };
        for (Wave& wave = waves_[at]; wave.frontier() < radius;)
            watch_ == Watch::Targets ? wave.step(kIgnore, note) : wave.step(note, kIgnore);
    }
    return arrivals;
}

std::vector<Expansion::Arrival> Expansion::spreadAll(Cost radius) {
    const std::size_t threads =
        std::clamp<std::size_t>(lastRoundsJunctions_ / kJunctionsWorthAThread, 1, threads_);
    std::vector<std::future<std::vector<Arrival>>> others;
    for (std::size_t thread = 1; thread < threads; ++thread)
        others.push_back(std::async(std::launch::async, &Expansion::spread, this, thread, threads, radius));
    std::vector<Arrival> arrivals = spread(0, threads, radius);
    for (auto& other : others) std::ranges::copy(other.get(), std::back_inserter(arrivals));

    const std::size_t before = std::exchange(junctionsReached_, 0);
    frontier_ = kClosed;
    for (const Wave& wave : waves_) {
        frontier_ = std::min(frontier_, wave.frontier());
        junctionsReached_ += wave.junctionsReached();
    }
    lastRoundsJunctions_ = junctionsReached_ - before;
    return arrivals;
}

std::vector<Expansion::Finished> Expansion::widen() {
    const search::Query& query = group_.query;
    const std::uint64_t radius = std::uint64_t{frontier_} + std::max(frontier_ / kRadiusPerStep, kLeastStep);
    std::vector<Arrival> arrivals = spreadAll(static_cast<Cost>(std::min<std::uint64_t>(radius, kClosed)));
    for (const Arrival& arrival : arrivals) {
        Tally& tally = tallies_[arrival.place];
        if (tally.arrived == 0) open_.push_back(arrival.place);
        tally.arrived += query.weight(arrival.member);
    }
    // The order within a round matters only to a place that the round finishes.
    const auto last = std::ranges::stable_partition(
        arrivals, [&](const Arrival& arrival) { return tallies_[arrival.place].arrived < enough_; });
    std::ranges::sort(last);
    std::vector<Finished> finished;
    for (const auto& [place, cost, member] : arrivals) {
        Tally& tally = tallies_[place];
        if (isFinished(tally)) continue;
        const double weight = std::min(query.weight(member), needed_ - tally.counted);
        tally.counted += weight;
        tally.sum += weight * cost;
        if (isFinished(tally))
            finished.push_back(
                {group_.network.inUserUnits(query.aggregate == search::Aggregate::Sum ? tally.sum : cost),
                 place});
    }
    std::erase_if(open_, [&](std::uint32_t place) { return isFinished(tallies_[place]); });
    unfinished_ -= finished.size();
    return finished;
}

double Expansion::floor() const {
    if (unfinished_ == 0 || frontier_ == kClosed) return HUGE_VAL;
    if (group_.query.aggregate == search::Aggregate::Max) return group_.network.inUserUnits(frontier_);
    double least = needed_ * frontier_;
    for (const std::uint32_t place : open_)
        least = std::min(least, tallies_[place].sum + (needed_ - tallies_[place].counted) * frontier_);
    return group_.network.inUserUnits(least);
}

}  // namespace likeness::roads
