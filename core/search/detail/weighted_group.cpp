#include "core/search/detail/weighted_group.h"

#include <algorithm>
#include <tuple>

namespace likeness::search::detail {

constexpr double kWeightTolerance = 1e-12;

WeightedGroup::WeightedGroup(const Query& query, Rounding rounding)
    : rows_(weightedRows(query)),
      total_(totalWeight(query)),
      counted_(search::countedWeight(query)),
      countsAll_(counted_ == total_),
      tolerance_(hasWholeWeights(query) ? 0 : kWeightTolerance * counted_),
      members_(rows_.size()) {
    weights_.reserve(rows_.size());
    for (const std::size_t row : rows_) weights_.push_back(query.weight(row));
    if (rounding == Rounding::Down) counted_ -= 2 * tolerance_;
}

WeightedGroup::Counted WeightedGroup::countMembers() {
    const auto isNearer = [](const Member& a, const Member& b) {
        return std::tie(a.distance, a.row) < std::tie(b.distance, b.row);
    };
    auto end = members_.end();
    if (!countsAll_) {
        // Halves the range that holds the last member to count. All before `last` count in full.
        auto last = members_.begin();
        double missing = counted_;
        while (end - last > 1) {
            const auto middle = last + (end - last) / 2;
            std::nth_element(last, middle, end, isNearer);
            double nearer = 0;
            for (auto member = last; member != middle; ++member) nearer += member->weight;
            if (nearer >= missing - tolerance_) {
                end = middle;
            } else {
                missing -= nearer;
                last = middle;
            }
        }
        last->weight = std::min(last->weight, missing);
    }
    Counted counted{.members = {members_.begin(), end}};
    for (const Member& member : counted.members) {
        counted.sum += member.weight * member.distance;
        counted.farthest = std::max(counted.farthest, member.distance);
    }
    return counted;
}

// For any t, the sum is at least k·t − Σ w·max(0, t − d), where k is the weight that counts.
double WeightedGroup::boundSum(const float* distances, double threshold) const {
    double shortfall = 0;
    for (std::size_t at = 0; at < rows_.size(); ++at)
        shortfall += weights_[at] * std::max(0.0, threshold - distances[rows_[at]]);
    const double rounding = static_cast<double>(rows_.size() + 4) * 0x1p-52 * total_ * threshold;
    return counted_ * threshold - shortfall - rounding;
}

bool WeightedGroup::mayLieWithin(const float* distances, float threshold) const {
    double within = 0;
    for (std::size_t at = 0; at < rows_.size(); ++at)
        within += weights_[at] * static_cast<double>(distances[rows_[at]] <= threshold);
    return within >= counted_ - tolerance_;
}

}  // namespace likeness::search::detail
