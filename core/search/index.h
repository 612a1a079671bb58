#pragma once

#include <memory>
#include <stdexcept>
#include <stop_token>

#include "core/search/metric.h"

namespace likeness::search {

namespace detail {
struct IndexParts;
}

/// Thrown by work that was stopped before it had anything to return.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("Cancelled.") {}
};

/// The data P, arranged for searching. It never changes, copies share it, and any number of threads may
/// search it at once.
class Index {
public:
    /// Throws std::invalid_argument (see requirePoints) and Cancelled.
    explicit Index(std::shared_ptr<const PointSet> points, Metric metric = Metric::Euclidean,
                   const std::stop_token& stop = {});
    explicit Index(PointSet points, Metric metric = Metric::Euclidean, const std::stop_token& stop = {});

    const PointSet& points() const;
    Metric metric() const;

    /// The row nearest to `point`.
    std::size_t nearest(Point point) const;

    /// Builds nanoflann's tree, which only the approximations use; the first of them would otherwise do so.
    /// Throws Cancelled.
    void prepareApproximations(const std::stop_token& stop = {}) const;

    /// The memory held on top of the points.
    std::size_t bytes() const;

    const detail::IndexParts& parts() const { return *parts_; }

private:
    std::shared_ptr<const detail::IndexParts> parts_;
};

}  // namespace likeness::search
