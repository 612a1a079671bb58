#include "core/search/detail/screen.h"

#include <numbers>

#include "core/search/detail/scaling.h"

namespace likeness::search::detail {
namespace {

constexpr double kRoundoff = 0x1p-24;
constexpr float kAnyDistance = std::numeric_limits<float>::max();
constexpr float kPadding = std::numeric_limits<float>::infinity();

}  // namespace

Screen::Screen(std::vector<double> group, const Query& query, Metric metric, double keyError,
               const Kernels& kernels)
    : kernels_(&kernels),
      group_(std::move(group)),
      size_(static_cast<int>(query.group.size())),
      k_(static_cast<int>(supportSize(query.phi, size_))),
      paddedSize_((size_ + kBatch - 1) / kBatch * kBatch),
      dimension_(group_.size() / size_),
      sum_(query.aggregate == Aggregate::Sum),
      globe_(metric == Metric::Globe),
      keyError_(keyError),
      distanceError_((static_cast<double>(dimension_) / 2 + (globe_ ? 16 : 6)) * kRoundoff + keyError),
      sumError_((static_cast<double>(paddedSize_) / static_cast<double>(kernels.lanes) + 4) * kRoundoff),
      columns_(paddedSize_ * dimension_, kPadding),
      placed_(kBatch * dimension_),
      distances_(kBatch * paddedSize_) {
    if (!query.weights.empty()) weighted_.emplace(query, WeightedGroup::Rounding::Down);
}

void Screen::focus(Point point, double length) {
    if (!origin_.empty()) {
        const double units = length / unit_;
        const bool unitSuits = globe_ || length == 0 || (units > 1e-4 && units < 1e4);
        if (unitSuits && distance(point, origin_) * scale_ <= 4 * units) return;
    }
    origin_.assign(point.begin(), point.end());
    if (length > 0 && !globe_) scale_ = scaleFor(length);
    unit_ = globe_ ? kEarthRadiusKm : 1 / scale_;
    // Squares below 1e-38 lose their digits, and a unit vector is itself rounded.
    originSlack_ = globe_ ? 1e-14 : 1e-17;
    if (keyError_ > 0)
        originSlack_ += 2 * keyError_ * distance(origin_, std::vector<double>(dimension_)) * scale_;
    for (int row = 0; row < size_; ++row) {
        kernels_->place(&group_[row * dimension_], origin_.data(), scale_, dimension_, placed_.data());
        for (std::size_t axis = 0; axis < dimension_; ++axis)
            columns_[axis * paddedSize_ + row] = placed_[axis];
    }
}

// Rounding moves p by a share of |p − origin|, and q by a share of at most that plus their distance.
double Screen::slackFor(float magnitude) const {
    return (4 * kRoundoff + 2 * keyError_) * magnitude + originSlack_;
}

double Screen::valueOfLength(double length) const {
    return unit_ * (globe_ ? 2 * std::asin(std::clamp(length / 2, 0.0, 1.0)) : length);
}

float Screen::squareAround(double value, double slack) const {
    const double length =
        globe_ ? 2 * std::sin(std::min(value / unit_, std::numbers::pi) / 2) : value * scale_;
    const double widened = std::min((length + slack) * (1 + 2 * distanceError_), 1e19);
    return static_cast<float>(widened * widened);
}

// Narrows a bracket around the k-th smallest by counting, which vectorises where sorting does not. For any t,
// the sum of the k smallest is at least the sum of those up to t, plus t for each that is missing from k (or
// minus t for each too many). Once that passes `enough`, it is returned in place of the sum.
Screen::Smallest Screen::selectSmallest(const float* distances, double enough) {
    float low = 0;
    float high = kAnyDistance;
    int belowLow = 0;
    int upToHigh = size_;
    float threshold = k_ == size_ ? kAnyDistance : pivot_;
    for (int round = 1;; ++round) {
        const Partition parts = kernels_->partition(distances, paddedSize_, threshold);
        const int count = parts.within.count;
        const float edge = count >= k_ ? parts.largestWithin : parts.smallestBeyond;
        (count >= k_ ? high : low) = edge;
        (count >= k_ ? upToHigh : belowLow) = count;
        const double sum = parts.within.sum + static_cast<double>(k_ - count) * edge;
        const double doubt = count > k_ ? sumError_ * (parts.within.sum - sum) : 0;
        if (count == k_ || count == k_ - 1 || low == high) return {sum - doubt, pivot_ = edge};
        if (sum - doubt > enough) return {sum - doubt, low};

        const float missing = static_cast<float>(k_ - belowLow) - 0.5F;
        if (high == kAnyDistance)
            threshold = std::min(low + low * missing / static_cast<float>(belowLow + 1), kAnyDistance);
        else
            threshold = low + (high - low) *
                                  (round % 4 == 0 ? 0.5F : missing / static_cast<float>(upToHigh - belowLow));
        if (threshold >= high && high != kAnyDistance) threshold = low;
    }
}

Screen::Smallest Screen::selectCounted(const float* distances) {
    if (!weighted_) return selectSmallest(distances, kUnbounded);
    const WeightedGroup::Counted counted = weighted_->count(distances);
    return {counted.sum, pivot_ = static_cast<float>(counted.farthest)};
}

double Screen::boundWeightedSum(const float* distances, double slack, double limit) {
    const auto lowered = [&](double sum) {
        return (sum * (1 - distanceError_ - sumError_) - (globe_ ? 0 : weighted_->countedWeight() * slack)) *
               unit_;
    };
    const double bound = lowered(weighted_->boundSum(distances, pivot_));
    return bound > limit ? bound : lowered(selectCounted(distances).sum);
}

double Screen::boundSum(float* distances, double slack, double limit) {
    // An angle is ill-conditioned near the antipode, so there the allowance comes off the chords.
    if (globe_)
        kernels_->chordsToAngles(distances, paddedSize_, static_cast<float>(1 - distanceError_),
                                 static_cast<float>(slack));
    if (weighted_) return boundWeightedSum(distances, slack, limit);
    const double factor = (1 - distanceError_ - sumError_) * unit_;
    const double allowance = globe_ ? 0 : k_ * slack * unit_;
    const float threshold = k_ == size_ ? kAnyDistance : pivot_;
    const Tally within = kernels_->tally(distances, paddedSize_, threshold);
    const double filling = static_cast<double>(k_ - within.count) * threshold;
    const double bound = (within.sum + filling + sumError_ * std::min(filling, 0.0)) * factor - allowance;
    if (bound > limit || within.count == k_) return bound;
    return selectSmallest(distances, (limit + allowance) / factor).sum * factor - allowance;
}

double Screen::boundMax(const float* squares, double slack, double limit) {
    if (limit < kUnbounded) {
        const float square = squareAround(limit, slack);
        if (weighted_ ? !weighted_->mayLieWithin(squares, square)
                      : kernels_->tally(squares, paddedSize_, square).count < k_)
            return limit * (1 + 1e-15) + std::numeric_limits<double>::denorm_min();
    }
    return valueOfLength(std::sqrt(selectCounted(squares).kth) * (1 - distanceError_) - slack);
}

void Screen::measure(std::span<const double* const> points, float* magnitudes) {
    for (std::size_t point = 0; point < points.size(); ++point)
        magnitudes[point] =
            kernels_->place(points[point], origin_.data(), scale_, dimension_, &placed_[point * dimension_]);
    kernels_->measurePoints(columns(), placed_.data(), !sum_, distances_.data());
}

void Screen::boundPoints(std::span<const double* const> points, double limit, double* bounds) {
    float magnitudes[kBatch];
    measure(points, magnitudes);
    for (std::size_t point = 0; point < points.size(); ++point) {
        float* distances = &distances_[point * paddedSize_];
        const double slack = slackFor(magnitudes[point]);
        bounds[point] = sum_ ? boundSum(distances, slack, limit) : boundMax(distances, slack, limit);
    }
}

void Screen::estimatePoints(std::span<const double* const> points, double* values) {
    float magnitudes[kBatch];
    measure(points, magnitudes);
    for (std::size_t point = 0; point < points.size(); ++point) {
        float* distances = &distances_[point * paddedSize_];
        if (sum_ && globe_) kernels_->chordsToAngles(distances, paddedSize_, 1, 0);
        const Smallest smallest = selectCounted(distances);
        values[point] = sum_ ? smallest.sum * unit_ : valueOfLength(std::sqrt(smallest.kth));
    }
}

std::span<const std::pair<std::size_t, std::size_t>> Screen::pairsInReach(
    std::span<const double* const> points) {
    if (squaredReaches_.empty()) squaredReaches_.assign(paddedSize_, kAnyDistance);
    float magnitudes[kBatch];
    measure(points, magnitudes);
    pairs_.clear();
    for (std::size_t point = 0; point < points.size(); ++point) {
        const float* squares = &distances_[point * paddedSize_];
        if (!kernels_->anyWithin(squares, squaredReaches_.data(), paddedSize_)) continue;
        for (int row = 0; row < size_; ++row)
            if (squares[row] <= squaredReaches_[row]) pairs_.emplace_back(point, row);
    }
    return pairs_;
}

// A point within reach lies no farther from the origin, along any axis, than the row does plus the reach.
void Screen::narrowReach(std::size_t row, double reach) {
    float magnitude = static_cast<float>(dimension_) * std::sqrt(squareAround(reach, 0));
    for (std::size_t axis = 0; axis < dimension_; ++axis)
        magnitude += std::abs(columns_[axis * paddedSize_ + row]);
    squaredReaches_[row] = squareAround(reach, slackFor(magnitude));
}

// The distances to a box take each point of the group to its own nearest corner, an error in proportion to
// the box. The plane takes them all to one corner, and errs by the square of that.
double Screen::boundByPlane(double slack) {
    const float* low = placed_.data();
    const float* high = low + dimension_;
    float squares = 0;
    for (std::size_t axis = 0; axis < dimension_; ++axis)
        squares += (high[axis] - low[axis]) * (high[axis] - low[axis]);
    // Any threshold gives a bound. This one is near the k-th distance from the centre, which is best.
    const float threshold = k_ == size_ ? kAnyDistance : pivot_ + 0.4F * std::sqrt(squares);
    const Plane plane = kernels_->planeUnder(columns(), low, high, threshold, distances_.data());
    const double filling = static_cast<double>(k_ - plane.atCentre.count) * threshold;
    const double rounding = (4 * distanceError_ + 2 * sumError_) * (plane.magnitude + std::abs(filling));
    return (plane.atCentre.sum + filling - plane.fall - rounding - 2 * k_ * slack) * unit_;
}

double Screen::boundBox(Point low, Point high, double limit) {
    float* corners = placed_.data();
    const double slack =
        slackFor(kernels_->place(low.data(), origin_.data(), scale_, dimension_, corners) +
                 kernels_->place(high.data(), origin_.data(), scale_, dimension_, corners + dimension_));
    kernels_->measureBox(columns(), corners, corners + dimension_, !sum_, distances_.data());
    if (!sum_) return boundMax(distances_.data(), slack, limit);
    const double bound = boundSum(distances_.data(), slack, limit);
    return bound > limit || globe_ || k_ == 1 || weighted_ ? bound : std::max(bound, boundByPlane(slack));
}

}  // namespace likeness::search::detail
