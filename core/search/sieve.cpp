#include "core/search/sieve.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <numbers>

#include "core/search/exact_search.h"

namespace likeness::search {
namespace {

constexpr std::size_t kLeastPointsSieved = 200'000;
constexpr std::size_t kPointsPerSample = 256;
/// A query may bound one square for so many points, which keeps that well below the cost of brute force.
constexpr std::size_t kPointsPerSquare = 1000;
/// Beyond this many query points in all, bounding the squares costs as much as the whole index.
constexpr std::size_t kMostMembersSieved = 10'000;
/// Indexing a point takes about as long as measuring it against so many query points.
constexpr std::size_t kMembersWorthAnIndex = 400;

/// A grid over a sample of the plane or the map, in which the cells that may hold an answer are marked.
class Mesh {
public:
    Mesh(const PointSet& sample, Metric metric) : metric_(metric), marked_(std::size_t{kSide} * kSide) {
        for (std::size_t axis = 0; axis < 2; ++axis) {
            double low = sample[0][axis], high = low;
            for (std::size_t row = 0; row < sample.size(); ++row) {
                low = std::min(low, sample[row][axis]);
                high = std::max(high, sample[row][axis]);
            }
            low_[axis] = low;
            cell_[axis] = (high - low) / kSide;
            rounding_ += std::max(std::abs(low), std::abs(high)) * 1e-14;
        }
    }

    bool hasArea() const { return std::isnormal(cell_[0]) && std::isnormal(cell_[1]); }

    /// Quarters the grid again and again, and drops the squares in which no value is at most `limit`.
    void mark(const Query& query, double limit, std::size_t budget) {
        for (std::deque<Square> waiting{{0, 0, kSide}}; !waiting.empty(); waiting.pop_front()) {
            const auto [x, y, side] = waiting.front();
            const bool mayBound = budget > 0;
            budget -= mayBound;
            if (mayBound && boundOf(waiting.front(), query) > limit * (1 + 1e-9)) continue;
            if (!mayBound || side == 1) {
                for (int line = y; line < y + side; ++line)
                    std::fill_n(&marked_[line * kSide + x], side, true);
                continue;
            }
            for (const int right : {0, side / 2})
                for (const int up : {0, side / 2}) waiting.push_back({x + right, y + up, side / 2});
        }
    }

    /// Nothing is known of what lies beyond the grid, so that passes too.
    std::vector<std::size_t> rowsPassing(const PointSet& points) const {
        std::vector<std::size_t> rows;
        const double* xy = points.coordinates().data();
        const double left = low_[0], bottom = low_[1], across = 1 / cell_[0], up = 1 / cell_[1];
        for (std::size_t row = 0, size = points.size(); row < size; ++row) {
            const double x = (xy[2 * row] - left) * across, y = (xy[2 * row + 1] - bottom) * up;
            const bool inside = std::min(x, y) >= 0 && std::max(x, y) < kSide;
            if (!inside || marked_[static_cast<int>(y) * kSide + static_cast<int>(x)]) rows.push_back(row);
        }
        return rows;
    }

private:
    static constexpr int kSide = 512;

    struct Square {
        int x, y, side;
    };

    /// By the triangle inequality, no point of the square is nearer to a member than its centre, less its
    /// radius.
    double boundOf(Square square, const Query& query) const {
        const double half = square.side / 2.0, across = half * cell_[0] + rounding_,
                     up = half * cell_[1] + rounding_;
        const std::array centre{low_[0] + (square.x + half) * cell_[0],
                                low_[1] + (square.y + half) * cell_[1]};
        constexpr double kRadians = std::numbers::pi / 180;
        // On the globe, the way along the centre's parallel and then a meridian is no shorter than the direct
        // one.
        const double radius = metric_ == Metric::Globe
                                  ? kEarthRadiusKm * kRadians * (across * std::cos(centre[1] * kRadians) + up)
                                  : std::hypot(across, up);
        std::vector<double> distances(query.group.size());
        for (std::size_t member = 0; member < distances.size(); ++member)
            distances[member] = std::max(0.0, distance(centre, query.group[member], metric_) - radius);
        return aggregateOf(std::move(distances), query);
    }

    Metric metric_;
    std::array<double, 2> low_{}, cell_{};
    double rounding_ = 0;
    std::vector<char> marked_;
};

}  // namespace

std::optional<std::vector<std::size_t>> sieve(const PointSet& points, std::span<const Query> queries,
                                              Metric metric, std::size_t top, double apart) {
    std::size_t members = 0;
    for (const Query& query : queries) members += query.group.size();
    if (points.dimension() != 2 || points.size() < kLeastPointsSieved || members > kMostMembersSieved)
        return std::nullopt;
    requirePoints(points, metric, "the data");
    std::vector<std::size_t> sampled;
    for (std::size_t row = 0; row < points.size(); row += kPointsPerSample) sampled.push_back(row);
    const Index sample(points.subset(sampled), metric);
    Mesh mesh(sample.points(), metric);
    if (!mesh.hasArea()) return std::nullopt;
    for (const Query& query : queries) {
        // The sample's answers are no better than the true ones. Where they lie twice as far apart, each true
        // answer rules out at most one of them, so that still holds.
        const std::vector<Answer> answers =
            exactSearch(sample, query, {.top = top, .apart = 2 * apart * (1 + 1e-9)}).answers;
        if (answers.size() < top) return std::nullopt;
        mesh.mark(query, answers.back().value, points.size() / kPointsPerSquare);
    }
    return mesh.rowsPassing(points);
}

bool repaysIndex(std::size_t members, unsigned threads) {
    return members > kMembersWorthAnIndex * std::max(1U, threads);
}

}  // namespace likeness::search
