#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "core/roads/extract/extract.h"

namespace likeness::roads {

struct Box {
    Location low{std::numeric_limits<std::int32_t>::max(), std::numeric_limits<std::int32_t>::max()};
    Location high{std::numeric_limits<std::int32_t>::min(), std::numeric_limits<std::int32_t>::min()};

    void include(const Box& other) {
        low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
        high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
    }
};

/// A packed R-tree: the boxes of some items, of each few in a row, of each few of those, and so on. It prunes
/// well where items that are neighbours in the list are neighbours on the map.
class BoxPyramid {
public:
    BoxPyramid() = default;
    explicit BoxPyramid(std::vector<Box> boxes) {
        levels_.push_back(std::move(boxes));
        while (levels_.back().size() > 1) {
            std::vector<Box> above((levels_.back().size() + kFanOut - 1) / kFanOut);
            for (std::size_t at = 0; at < levels_.back().size(); ++at)
                above[at / kFanOut].include(levels_.back()[at]);
            levels_.push_back(std::move(above));
        }
    }

    /// Around all items, of which there must be one.
    const Box& whole() const { return levels_.back()[0]; }

    /// Calls `visit(item)` where `gapTo(box)` is at most `limit`, nearer boxes first. `visit` may lower the
    /// limit.
    template <class Gap, class Visit>
    void forEachWithin(const double& limit, const Gap& gapTo, const Visit& visit) const {
        descend(levels_.size() - 1, 0, limit, gapTo, visit);
    }

private:
    static constexpr std::size_t kFanOut = 4;

    template <class Gap, class Visit>
    void descend(std::size_t level, std::size_t first, const double& limit, const Gap& gapTo,
                 const Visit& visit) const {
        std::array<double, kFanOut> gaps{};
        for (std::size_t at = 0; at < kFanOut; ++at)
            gaps[at] = first + at < levels_[level].size() ? gapTo(levels_[level][first + at]) : kVisited;
        for (auto nearest = std::ranges::min_element(gaps); *nearest <= limit && *nearest < kVisited;
             nearest = std::ranges::min_element(gaps)) {
            *nearest = kVisited;
            const std::size_t child = first + (nearest - gaps.begin());
            level == 0 ? visit(child) : descend(level - 1, child * kFanOut, limit, gapTo, visit);
        }
    }

    static constexpr double kVisited = std::numeric_limits<double>::infinity();
    std::vector<std::vector<Box>> levels_;
};

}  // namespace likeness::roads
