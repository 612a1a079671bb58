#pragma once

#include "core/explore/results/findings.h"

namespace likeness::explore {

/// The published experiment: the ratio and the time of each method, against φ and against the group's size.
/// Each trial draws a new group, from a region half as wide as P.
class SearchStudy {
public:
    /// A smaller P says nothing about time, so generated points take its place.
    static constexpr std::size_t kFewestPoints = 1000;
    static constexpr int kTrialsAPoint = 20;
    static constexpr std::array kCompared{Method::Flexible, Method::Sampled, Method::InversePhi,
                                          Method::Brute, Method::Exact};

    /// A mean with its normal 95% interval.
    class Mean {
    public:
        void add(double value);
        double value() const { return mean_; }
        double halfWidth() const;
        int count() const { return count_; }

    private:
        int count_ = 0;
        double mean_ = 0;
        double squaredDeviations_ = 0;
    };

    struct Point {
        double phi;
        std::size_t groupSize;
        /// In the order of kCompared.
        std::array<Mean, kCompared.size()> ratios{};
        /// Times are averaged as logarithms, so that one stall of the computer does not bend a curve.
        std::array<Mean, kCompared.size()> logMilliseconds{};
    };

    /// Takes P, the aggregate, β, ε and λ from the scene, and φ where that is below 1.
    SearchStudy(const Scene& scene, const std::stop_token& stop);

    /// Adds one trial. Throws search::Cancelled.
    void advance(const std::stop_token& stop = {});

    std::span<const Point> overPhi() const { return std::span(points_).first(pointsOverPhi_); }
    std::span<const Point> overGroupSize() const { return std::span(points_).subspan(pointsOverPhi_); }
    /// With the P that is used.
    const Scene& scene() const { return scene_; }
    bool generatesPoints() const { return generatesPoints_; }
    int trialsDone() const { return trialsDone_; }
    int trialsWanted() const { return kTrialsAPoint * static_cast<int>(points_.size()); }

    QByteArray csv() const;

private:
    search::Query drawQuery(const Point& point) const;

    Scene scene_;
    bool generatesPoints_;
    std::shared_ptr<const SceneIndex> index_;
    std::vector<Point> points_;
    std::size_t pointsOverPhi_;
    int trialsDone_ = 0;
};

}  // namespace likeness::explore
