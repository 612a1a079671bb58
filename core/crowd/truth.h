#pragma once

#include "core/crowd/settings.h"

namespace likeness::crowd {

/// How generated types relate to the values.
struct Population {
    int types = 1;
    /// The share of items whose type is given by their rank, each type being one run of ranks. The others
    /// have a random type.
    double correlation = 0;

    bool operator==(const Population&) const = default;
};

/// The types and values that a simulated crowd knows, and that a result is judged by.
class Truth {
public:
    Truth() = default;
    /// One finite value and one type for each item. Throws std::invalid_argument.
    Truth(std::vector<double> values, std::vector<int> types);
    /// Distinct whole values 1 to 4 apart, in random order. Every type occurs where the correlation is 0
    /// or 1.
    static Truth generate(int n, const Population& population, std::uint64_t seed);

    int size() const { return static_cast<int>(values_.size()); }
    double value(Item item) const { return values_[item]; }
    int type(Item item) const { return types_[item]; }
    /// From 0 for the least. Tied items get neighbouring ranks.
    int rank(Item item) const { return ranks_[item]; }
    const Items& greatestFirst() const { return greatestFirst_; }
    /// The items of each type, the greatest first.
    std::vector<Items> groups() const;
    /// The least gap between two different values, or 1 where there is none.
    double spacing() const;

    /// Whether `yes` is a wrong answer to `question`. No answer about a tie is wrong.
    bool contradicts(const Question& question, bool yes) const;
    /// Tied items may come in any order.
    bool accepts(const Settings& settings, const Result& result) const;

private:
    bool isTopOf(const Items& claimed, const Items& sorted, int k) const;

    std::vector<double> values_;
    std::vector<int> types_;
    std::vector<int> ranks_;
    Items greatestFirst_;
};

}  // namespace likeness::crowd
