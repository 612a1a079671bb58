#pragma once

#include "core/roads/network/travelling_group.h"

namespace likeness::roads {

/// Spreads a wave from every member, all to the same growing radius. Each place therefore hears from its
/// nearest members first, and its aggregate is final as soon as enough weight has arrived.
class Expansion {
public:
    enum class Watch { Targets, Junctions };

    struct Finished {
        /// In minutes or kilometres.
        double value;
        std::uint32_t place;

        auto operator<=>(const Finished&) const = default;
    };

    /// The targets must be for Direction::Outward. Both arguments must outlive it.
    Expansion(const Targets& targets, const TravellingGroup& group, Watch watch, unsigned threads);

    /// Widens the radius a little, and returns the places that this finishes.
    std::vector<Finished> widen();
    /// No unfinished place has a smaller value. Infinite once there is nothing left to finish.
    double floor() const;
    /// Summed over the members.
    std::size_t junctionsReached() const { return junctionsReached_; }

private:
    struct Arrival {
        std::uint32_t place;
        Cost cost;
        std::uint32_t member;

        auto operator<=>(const Arrival&) const = default;
    };
    struct Tally {
        /// The weight that has arrived, this round's included.
        double arrived = 0;
        /// The weight that is part of `sum`.
        double counted = 0;
        double sum = 0;
    };

    std::vector<Arrival> spread(std::size_t firstWave, std::size_t stride, Cost radius);
    std::vector<Arrival> spreadAll(Cost radius);
    bool isFinished(const Tally& tally) const { return tally.counted >= enough_; }

    const TravellingGroup& group_;
    Watch watch_;
    unsigned threads_;
    /// The weight that counts, and a hair less where adding fractions may round.
    double needed_;
    double enough_;
    std::vector<Wave> waves_;
    std::vector<Tally> tallies_;
    /// The places that some members have reached, but not enough.
    std::vector<std::uint32_t> open_;
    std::size_t unfinished_;
    Cost frontier_ = 0;
    std::size_t junctionsReached_ = 0;
    std::size_t lastRoundsJunctions_ = 0;
};

}  // namespace likeness::roads
