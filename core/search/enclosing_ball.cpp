#include "core/search/enclosing_ball.h"

#include <Eigen/Core>

#include <limits>

#include "core/search/detail/key_space.h"
#include "core/search/detail/scaling.h"

namespace likeness::search {
namespace {

using Eigen::VectorXd;

// A point is outside once its squared distance exceeds the squared radius by this share.
constexpr double kOutside = 1e-13;

// Works on the points' offsets from the first, scaled to about 1. The centre is always a weighted mean of the
// support, at one distance from all of it; once nothing is outside, that proves the ball the smallest.
class BallSolver {
public:
    explicit BallSolver(const PointSet& points)
        : points_(points),
          dimension_(static_cast<Eigen::Index>(points.dimension())),
          origin_(points[0].data(), dimension_),
          scale_(detail::scaleFor(detail::reachFrom(points[0], points.coordinates()))),
          centre_(VectorXd::Zero(dimension_)) {
        const Eigen::Index most = std::min(dimension_, static_cast<Eigen::Index>(points.size()));
        basis_.resize(dimension_, most);
        triangle_.resize(most, most);
    }

    Ball solve() {
        // Each round makes the ball larger. The cap is for rounding, which might let two points take turns.
        for (std::size_t round = 0; round < 100 * (points_.dimension() + 10); ++round) {
            const std::size_t row = farthest();
            if (excess(offset(row)) <= kOutside * squaredRadius()) break;
            admit(row);
        }
        Ball ball;
        ball.centre.resize(points_.dimension());
        Eigen::Map<VectorXd> centre(ball.centre.data(), dimension_);
        centre = origin_ + centre_ / scale_;
        // Far from zero the centre has just been rounded, and another point may now be the farthest.
        centre_ = (centre - origin_) * scale_;
        ball.radius = distance(ball.centre, points_[farthest()]);
        ball.support = support_;
        std::ranges::sort(ball.support);
        return ball;
    }

private:
    auto offsetOf(std::size_t row) const {
        return (Eigen::Map<const VectorXd>(points_[row].data(), dimension_) - origin_) * scale_;
    }
    VectorXd offset(std::size_t row) const { return offsetOf(row); }
    double squaredRadius() const { return (offsetOf(support_[0]) - centre_).squaredNorm(); }
    double excess(const VectorXd& point) const { return (point - centre_).squaredNorm() - squaredRadius(); }

    template <int kDimension>
    std::size_t farthestIn() const {
        using Vector = Eigen::Matrix<double, kDimension, 1>;
        const Vector origin = origin_;
        const Vector centre = centre_;
        std::size_t found = 0;
        double most = 0;
        const double* point = points_.coordinates().data();
        for (std::size_t row = 0, rows = points_.size(); row < rows; ++row, point += dimension_) {
            const double square =
                ((Eigen::Map<const Vector>(point, dimension_) - origin) * scale_ - centre).squaredNorm();
            if (square > most) [[unlikely]] {
                most = square;
                found = row;
            }
        }
        return found;
    }
    std::size_t farthest() const { return dimension_ == 2 ? farthestIn<2>() : farthestIn<Eigen::Dynamic>(); }

    // Splits the edge from the first support point to `row` into its coordinates `along_` the first `edges`
    // basis vectors and the rest, `across_`. Gram–Schmidt is done twice, which keeps it orthogonal.
    void decompose(std::size_t row, Eigen::Index edges) {
        across_ = offsetOf(row) - offsetOf(support_[0]);
        along_.setZero(edges);
        for (int pass = 0; pass < 2; ++pass) {
            for (Eigen::Index edge = 0; edge < edges; ++edge) {
                const double share = basis_.col(edge).dot(across_);
                along_[edge] += share;
                across_ -= share * basis_.col(edge);
            }
        }
        if (edges == dimension_) across_.setZero();
    }

    void appendEdge(Eigen::Index edge) {
        triangle_.col(edge).head(edge) = along_;
        triangle_(edge, edge) = across_.norm();
        basis_.col(edge) = across_ / triangle_(edge, edge);
    }

    // The weights of the support whose mean is the point last decomposed, less its part across.
    std::vector<double> affineWeights() const {
        std::vector<double> weights(support_.size());
        VectorXd rest = along_;
        weights[0] = 1;
        for (Eigen::Index edge = rest.size(); edge-- > 0;) {
            const double weight = rest[edge] / triangle_(edge, edge);
            rest.head(edge) -= weight * triangle_.col(edge).head(edge);
            weights[edge + 1] = weight;
            weights[0] -= weight;
        }
        return weights;
    }

    void release(std::size_t member) {
        support_.erase(support_.begin() + static_cast<std::ptrdiff_t>(member));
        weights_.erase(weights_.begin() + static_cast<std::ptrdiff_t>(member));
        for (std::size_t later = std::max<std::size_t>(member, 1); later < support_.size(); ++later) {
            decompose(support_[later], static_cast<Eigen::Index>(later) - 1);
            appendEdge(static_cast<Eigen::Index>(later) - 1);
        }
    }

    // Shifts weight to `row`, which moves the centre straight off the support's plane, until the row is on
    // the boundary. A member whose weight runs out first leaves. A row within the plane, as with collinear or
    // cocircular points, moves nothing and so always replaces a member.
    void admit(std::size_t row) {
        const VectorXd point = offset(row);
        for (double gained = 0;;) {
            const auto edges = static_cast<Eigen::Index>(support_.size()) - 1;
            decompose(row, edges);
            const std::vector<double> cost = affineWeights();
            const double height = across_.squaredNorm();
            double shift = height > 0 ? std::max(excess(point), 0.0) / (2 * height)
                                      : std::numeric_limits<double>::infinity();
            std::optional<std::size_t> leaving;
            for (std::size_t member = 0; member < support_.size() && edges > 0; ++member) {
                if (cost[member] <= 0 || weights_[member] >= shift * cost[member]) continue;
                shift = weights_[member] / cost[member];
                leaving = member;
            }
            centre_ += shift * across_;
            gained += shift;
            for (std::size_t member = 0; member < support_.size(); ++member)
                weights_[member] = std::max(weights_[member] - shift * cost[member], 0.0);
            if (!leaving) {
                appendEdge(edges);
                support_.push_back(row);
                weights_.push_back(gained);
                return;
            }
            release(*leaving);
        }
    }

    const PointSet& points_;
    Eigen::Index dimension_;
    Eigen::Map<const VectorXd> origin_;
    double scale_;
    VectorXd centre_;
    std::vector<std::size_t> support_{0};
    std::vector<double> weights_{1};
    /// The QR factors of the edges from the first support point to the others.
    Eigen::MatrixXd basis_;
    Eigen::MatrixXd triangle_;
    VectorXd along_;
    VectorXd across_;
};

}  // namespace

Ball enclosingBall(const PointSet& points, Metric metric) {
    requirePoints(points, metric, "the group");
    if (metric == Metric::Euclidean) return BallSolver(points).solve();
    Ball ball = enclosingBall(PointSet(3, detail::unitVectors(points)));
    const auto place = longitudeLatitude(ball.centre);
    ball.centre.assign(place.begin(), place.end());
    ball.radius = 0;
    for (std::size_t row = 0; row < points.size(); ++row)
        ball.radius = std::max(ball.radius, distance(place, points[row], metric));
    return ball;
}

}  // namespace likeness::search
