#pragma once

#include "core/people/timeline/age_error.h"
#include "core/people/timeline/graph.h"

namespace likeness::people {

/// A joint normal belief in one person's log age in some photos, in their birth, and in how much older they
/// always look. A photo's year is the birth plus the age.
///
/// What is known is taken in by expectation propagation (Minka, 2001): each fact in turn is replaced by the
/// normal factor that matches the first two moments. A year is not linear in a log age, so it is linearised
/// about the current belief in each round.
class LifeBelief {
public:
    /// `offset + a * x[first] + b * x[second]`, over the belief's variables.
    struct Form {
        int first = 0;
        double a = 0;
        int second = 0;
        double b = 0;
        double offset = 0;
    };

    /// `looks` is of the photos' log ages, but for the person's bias.
    LifeBelief(const JointNormal& looks, Normal birth, const TimelineOptions& options);

    void addOrder(Arrow arrow) { facts_.push_back({Fact::Kind::Order, arrow.newer, arrow.older}); }
    void addTie(int photo, int other) { facts_.push_back({Fact::Kind::Tie, photo, other}); }
    void addAge(int photo, int years);
    void addYear(int photo, Normal year) { facts_.push_back({Fact::Kind::Year, photo, 0, year}); }
    void addNotBefore(int photo, double year) { facts_.push_back({Fact::Kind::NotBefore, photo, 0, {year}}); }
    void addNotAfter(int photo, double year) { facts_.push_back({Fact::Kind::NotAfter, photo, 0, {year}}); }
    /// Takes the looks to err as `error` has it, and not normally. They must be independent.
    void addHeavyTails(const AgeError& error);
    void solve();

    static Form logAgeIn(int photo) { return {photo, 1}; }
    /// By how much `newer` is the later, in log age.
    static Form gap(int older, int newer) { return {newer, 1, older, -1}; }
    Form year(int photo) const;
    Form birth() const { return {count_ + 1, 1}; }

    Normal of(const Form& form) const;
    double covariance(const Form& one, const Form& other) const;
    /// The variance of a photo's year, about its median: that is the guess with the least error.
    Normal bestYear(int photo) const;
    /// The year of another photo, of which only the looks are known.
    Normal yearByLooks(Normal looks) const;

private:
    struct Fact {
        enum class Kind { Order, Tie, Age, Year, NotBefore, NotAfter, Looks };
        Kind kind = Kind::Order;
        int photo = 0;
        int other = 0;
        Normal value = {};
        // The normal factor that stands in for it.
        Form form = {};
        double precision = 0;
        double pull = 0;
    };

    /// The year at a log age of `shift + x[variable]`.
    Form yearAt(int variable, double shift) const;
    Form formOf(const Fact& fact) const;
    Normal given(const Fact& fact, const Normal& before);
    void revise(Fact& fact);
    void absorb(const Form& form, double precision, double pull);

    const TimelineOptions& options_;
    int count_;
    AgeError error_;
    std::vector<double> skew_;  ///< by photo: the median log age less the mean
    JointNormal belief_;        ///< the photos, the bias, and then the birth
    std::vector<Fact> facts_;
};

}  // namespace likeness::people
