#pragma once

#include <limits>
#include <optional>

#include "core/search/detail/kernels.h"
#include "core/search/detail/weighted_group.h"

namespace likeness::search::detail {

inline constexpr double kUnbounded = std::numeric_limits<double>::infinity();

/// Lower bounds on the aggregate distance of points and boxes, from the single-precision kernels. Every bound
/// allows for the worst rounding, so screening by it loses no answer. On the globe the group, the points and
/// the boxes are unit vectors, and the bounds are kilometres.
///
/// A bound is tight, to about 1e-5, where it is at most `limit`. Otherwise work stops as soon as it is past.
class Screen {
public:
    /// `group` holds the query's points row by row, in whatever space is searched. Their coordinates, and
    /// those of the points to come, may be off by `keyError` times their distance from zero.
    Screen(std::vector<double> group, const Query& query, Metric metric, double keyError = 0,
           const Kernels& kernels = usableKernels().back());

    /// Single precision is relative to an origin and a unit, which decide how tight the bounds are but not
    /// whether they hold. This moves them, unless they already suit distances of `length` around `point`.
    void focus(Point point, double length);

    /// The share by which rounding alone may leave a bound short.
    double precision() const { return 4 * (distanceError_ + sumError_); }

    /// For at most kBatch points.
    void boundPoints(std::span<const double* const> points, double limit, double* bounds);
    /// The aggregate distances themselves, with no allowance for rounding.
    void estimatePoints(std::span<const double* const> points, double* values);
    double boundBox(Point low, Point high, double limit);

    /// For nearest neighbours, with a query for the maximum and a focus that stays. Gives each pair of one of
    /// the points, at most kBatch, and a row of the group that it may be within the reach of. Every reach
    /// starts unbounded. The pairs are valid until the next call.
    std::span<const std::pair<std::size_t, std::size_t>> pairsInReach(std::span<const double* const> points);
    void narrowReach(std::size_t row, double reach);

private:
    struct Smallest {
        double sum;
        float kth;
    };

    GroupColumns columns() const { return {columns_.data(), paddedSize_, dimension_}; }
    void measure(std::span<const double* const> points, float* magnitudes);
    double slackFor(float magnitude) const;
    double boundSum(float* distances, double slack, double limit);
    double boundWeightedSum(const float* distances, double slack, double limit);
    double boundMax(const float* squares, double slack, double limit);
    double boundByPlane(double slack);
    Smallest selectSmallest(const float* distances, double enough);
    /// The sum and the farthest of the distances that count, with or without weights.
    Smallest selectCounted(const float* distances);
    double valueOfLength(double length) const;
    /// The greatest square that the kernels may give for a distance of at most `value`.
    float squareAround(double value, double slack) const;

    const Kernels* kernels_;
    std::vector<double> group_;
    int size_;
    int k_;
    std::size_t paddedSize_;
    std::size_t dimension_;
    bool sum_;
    bool globe_;
    double keyError_;
    /// The relative errors of one distance, and of adding up a row of them.
    double distanceError_;
    double sumError_;

    std::vector<double> origin_;
    double scale_ = 1;
    /// The user's units to one of ours.
    double unit_ = 1;
    double originSlack_ = 0;
    /// The k-th smallest distance last found: the first guess at the next.
    float pivot_ = 1;
    AlignedFloats columns_;
    std::vector<float> placed_;
    AlignedFloats distances_;
    AlignedFloats squaredReaches_;
    std::vector<std::pair<std::size_t, std::size_t>> pairs_;
    /// With weights the kernels still measure, but this aggregates.
    std::optional<WeightedGroup> weighted_;
};

}  // namespace likeness::search::detail
