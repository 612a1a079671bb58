#include "core/search/detail/sieve.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <numbers>
#include <utility>

#include "core/search/detail/key_space.h"
#include "core/search/detail/screen.h"

namespace likeness::search::detail {
namespace {

/// A range that holds nearly all of one coordinate, however far a few outliers lie.
std::pair<double, double> bulkOf(const PointSet& sample, std::size_t axis) {
    std::vector<double> values(sample.size());
    for (std::size_t row = 0; row < values.size(); ++row) values[row] = sample[row][axis];
    const auto ranked = [&](std::size_t rank) {
        std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(rank));
        return values[rank];
    };
    const std::size_t outliers = values.size() / 1000;
    const double low = ranked(outliers), high = ranked(values.size() - 1 - outliers);
    return {low - (high - low) / 4, high + (high - low) / 4};
}

}  // namespace

Sieve::Sieve(const PointSet& sample, Metric metric)
    : metric_(metric), isOpen_(kBeyond + 1), sampleIn_(kBeyond + 1), sampleSize_(sample.size()) {
    std::vector<Axis> axes;
    for (std::size_t index = 0; index < sample.dimension(); ++index) {
        const auto [low, high] = bulkOf(sample, index);
        // Where all points have one coordinate, they lie in the first cell.
        const double cell = std::max((high - low) / kSide, 1e-300);
        axes.push_back({index, low, cell, 1 / cell});
    }
    if (metric != Metric::Globe) std::ranges::stable_sort(axes, std::greater(), &Axis::cell);
    axes_ = {axes.front(), axes[axes.size() > 1 ? 1 : 0]};
    for (std::size_t row = 0; row < sample.size(); ++row) ++sampleIn_[cellOf(sample[row].data())];
    isOpen_[kBeyond] = 1;
    passing_ = sampleIn_[kBeyond];
}

inline int Sieve::cellOf(const double* point) const {
    const double x = (point[axes_[0].index] - axes_[0].low) * axes_[0].cellsInUnit,
                 y = (point[axes_[1].index] - axes_[1].low) * axes_[1].cellsInUnit;
    return std::min(x, y) >= 0 && std::max(x, y) < kSide ? static_cast<int>(y) * kSide + static_cast<int>(x)
                                                         : kBeyond;
}

void Sieve::boxOf(Square square, std::span<double> low, std::span<double> high) const {
    std::array<double, 3> centre{}, reach{};
    for (const std::size_t at : {0, 1}) {
        const Axis& axis = axes_[at];
        centre[at] = axis.low + ((at == 0 ? square.x : square.y) + square.side / 2.0) * axis.cell;
        const double rounding = (std::abs(axis.low) + kSide * axis.cell) * 1e-14;
        reach[at] = square.side / 2.0 * axis.cell + rounding;
    }
    if (metric_ == Metric::Globe) {
        // The way along the centre's parallel and then along a meridian is no shorter than the chord.
        constexpr double kRadians = std::numbers::pi / 180;
        reach.fill(kRadians * (reach[0] * std::abs(std::cos(centre[1] * kRadians)) + reach[1]) + 1e-14);
        centre = unitVector(Point(centre).first(2));
    }
    for (std::size_t at = 0; at < low.size(); ++at) {
        low[at] = centre[at] - reach[at];
        high[at] = centre[at] + reach[at];
    }
}

void Sieve::open(const Query& query, double limit, std::size_t budget) {
    const std::size_t dimension = metric_ == Metric::Globe ? 3 : axes_[0].index == axes_[1].index ? 1 : 2;
    std::vector<double> group;
    for (std::size_t row = 0; metric_ != Metric::Globe && row < query.group.size(); ++row)
        for (std::size_t at = 0; at < dimension; ++at) group.push_back(query.group[row][axes_[at].index]);
    Screen screen(metric_ == Metric::Globe ? unitVectors(query.group) : std::move(group), query, metric_);
    std::vector<double> low(dimension), high(dimension);
    boxOf({kSide / 2, kSide / 2, 0}, low, high);
    screen.focus(low, kSide * axes_[0].cell);

    // Coarse squares first, so that a small budget is spent evenly.
    for (std::deque<Square> waiting{{0, 0, kSide}}; !waiting.empty(); waiting.pop_front()) {
        const auto [x, y, side] = waiting.front();
        if (budget > 0) {
            --budget;
            boxOf({x, y, side}, low, high);
            if (screen.boundBox(low, high, limit) > limit) continue;
        }
        if (budget == 0 || side == 1) {
            openCells({x, y, side});
            continue;
        }
        for (const int right : {0, side / 2})
            for (const int up : {0, side / 2}) waiting.push_back({x + right, y + up, side / 2});
    }
}

void Sieve::openCells(Square square) {
    for (int y = square.y; y < square.y + square.side; ++y)
        for (int cell = y * kSide + square.x; cell < y * kSide + square.x + square.side; ++cell)
            if (std::exchange(isOpen_[cell], 1) == 0) passing_ += sampleIn_[cell];
}

std::vector<std::size_t> Sieve::rowsPassing(const PointSet& points) const {
    std::vector<std::size_t> rows;
    const double* point = points.coordinates().data();
    for (std::size_t row = 0, size = points.size(), step = points.dimension(); row < size;
         ++row, point += step)
        if (isOpen_[cellOf(point)] != 0) [[unlikely]]
            rows.push_back(row);
    return rows;
}

}  // namespace likeness::search::detail
