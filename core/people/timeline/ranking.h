#pragma once

#include "core/people/timeline/age_model.h"
#include "core/people/timeline/graph.h"

namespace likeness::people {

/// A normal belief in some ages, conditioned on which are known to be greater, by expectation propagation:
/// each arrow in turn is replaced by the normal factor that matches its first two moments.
class Ranking {
public:
    Ranking(AgeModel::Belief prior, const std::vector<Arrow>& arrows);

    double mean(int item) const { return belief_.mean[item]; }
    /// Of the difference between two items.
    double deviation(int a, int b) const;
    /// The chance that `a` is the newer.
    double chanceNewer(int a, int b) const { return normalBelow((mean(a) - mean(b)) / deviation(a, b)); }

private:
    double covariance(int a, int b) const { return belief_.covariance[a * belief_.mean.size() + b]; }
    void absorb(Arrow arrow, double precision, double pull);

    AgeModel::Belief belief_;
};

}  // namespace likeness::people
