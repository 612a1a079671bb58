#pragma once

#include "core/people/evidence/normal.h"

namespace likeness::people {

/// One sparse least-squares problem in the years of photos and births, with heavy tails.
///
/// Every term is about a difference of two unknowns. Readings and looks are reweighted as under Student's t
/// distribution, from blurred to sharp. A statement or a bound is weighed against what all other
/// terms say, as in expectation propagation (Minka, 2001), so that one wrong word yields to many right ones.
class YearProblem {
public:
    static constexpr int kYearZero = -1;

    /// `later` less `earlier`, as indices of unknowns.
    struct Difference {
        int later = 0;
        int earlier = kYearZero;
    };

    /// The unknown stays at `start` where no term says anything of it.
    int addUnknown(double start);
    /// What somebody said, or a file says: it is right, or else says nothing.
    void addStated(Difference of, Normal value) { terms_.push_back({Term::Kind::Stated, of, value}); }
    void addReading(Difference of, Normal value) { terms_.push_back({Term::Kind::Reading, of, value}); }
    /// The difference is an age, and `looks` a belief in its logarithm. With the chance 1 − `isThem` the face
    /// is somebody else's, and says nothing.
    void addLooks(Difference of, Normal looks, double isThem) {
        terms_.push_back({Term::Kind::Looks, of, {ageAt(looks.mean), looks.variance}, looks.mean, isThem});
    }
    /// The difference is at least the mean of `limit`, give or take its deviation.
    void addBound(Difference of, Normal limit) { terms_.push_back({Term::Kind::Bound, of, limit}); }

    void solve();
    /// Of one unknown, or of two that share a term.
    Normal of(Difference difference) const;

private:
    struct Term {
        enum class Kind { Stated, Reading, Looks, Bound };
        Kind kind;
        Difference of;
        Normal value;  ///< of looks: the mean in years, and the variance in log age
        double logLooks = 0;
        double isThem = 1;
        // The normal factor that stands in for it.
        double precision = 0;
        double pull = 0;

        /// `now` is nothing before the first solution. `blur` is a variance that is added to the term's own.
        void revise(const std::optional<Normal>& now, double blur);
        void reviseBound(const std::optional<Normal>& now, double blur);
        void reviseStated(const std::optional<Normal>& now, double blur);
        /// `now` without this term; nothing where the others leave it open.
        std::optional<Normal> byOthers(const std::optional<Normal>& now) const;
    };

    std::vector<double> starts_;
    std::vector<Term> terms_;
    std::vector<double> means_;
    /// The covariances that the factorisation has a place for, column by column in its order of the unknowns.
    std::vector<int> placeOf_;
    std::vector<int> columnStarts_;
    std::vector<int> rows_;
    std::vector<double> covariances_;
    std::vector<double> variances_;
};

}  // namespace likeness::people
