#pragma once

#include "core/search/aggregate.h"

namespace likeness::search::detail {

/// The aggregate of a weighted group's distances. These come one for each row of the group.
class WeightedGroup {
public:
    struct Member {
        double distance;
        double weight;
        std::size_t row;
    };

    struct Counted {
        double sum = 0;
        double farthest = 0;
        /// Each with the part of its weight that counts. Valid until the next count().
        std::span<const Member> members;

        double of(Aggregate aggregate) const { return aggregate == Aggregate::Sum ? sum : farthest; }
    };

    /// For lower bounds, `Rounding::Down` counts a little less weight than any order of adding could.
    enum class Rounding { Nearest, Down };

    explicit WeightedGroup(const Query& query, Rounding rounding = Rounding::Nearest);

    double countedWeight() const { return counted_; }

    /// Takes linear time on average. Of equally distant rows the earlier counts.
    template <class Number>
    Counted count(const Number* distances) {
        for (std::size_t at = 0; at < rows_.size(); ++at)
            members_[at] = {distances[rows_[at]], weights_[at], rows_[at]};
        return countMembers();
    }

    /// A lower bound on the sum that needs no ordering. It is best where `threshold` is the farthest distance
    /// that counts.
    double boundSum(const float* distances, double threshold) const;
    /// False only if the farthest distance that counts is above `threshold`.
    bool mayLieWithin(const float* distances, float threshold) const;

private:
    Counted countMembers();

    /// Those of a weight above 0, and their weights.
    std::vector<std::size_t> rows_;
    std::vector<double> weights_;
    double total_;
    double counted_;
    bool countsAll_;
    /// The weight that may be missing through rounding: 0.1 and 0.2 are to make 0.3.
    double tolerance_;
    std::vector<Member> members_;
};

}  // namespace likeness::search::detail
