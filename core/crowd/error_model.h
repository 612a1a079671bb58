#pragma once

#include <string>
#include <string_view>

namespace likeness::crowd {

/// How often one answer is wrong. An algorithm takes it as an upper bound on independent errors; a
/// simulated crowd errs exactly that often. The default is never wrong.
class ErrorModel {
public:
    enum class Kind { Constant, Linear, Exponential, ValueGap, Human };

    /// Closer to a coin than this, one decision takes tens of thousands of answers.
    static constexpr double kMostError = 0.49;
    /// How often a person slips on a pair that is plain to see.
    static constexpr double kHumanSlips = 0.089;

    ErrorModel() = default;
    /// Throws std::invalid_argument unless 0 ≤ p ≤ kMostError.
    static ErrorModel constant(double p);
    /// 1 / (gap + 2), for the gap in rank.
    static ErrorModel linear() { return {Kind::Linear, 0}; }
    /// 2^-(gap + 1), for the gap in rank.
    static ErrorModel exponential() { return {Kind::Exponential, 0}; }
    /// 1 / (1 + e^(gap / scale)), for the gap in value.
    static ErrorModel valueGap(double scale);
    /// 0.089 + 0.822 / (1 + e^(gap / 6.9)), for the gap in years: a fit to public answers to "who is older?".
    static ErrorModel human() { return {Kind::Human, 6.9}; }

    /// Reads "constant:P", "linear", "exponential", "value:SCALE" or "human". Throws std::invalid_argument.
    static ErrorModel parse(std::string_view text);
    std::string name() const;

    /// The same model for items whose values lie at least `spacing` apart (1 by default). That is how a gap
    /// in rank, which an algorithm can reason about, bounds a gap in value.
    ErrorModel withSpacing(double spacing) const;

    Kind kind() const { return kind_; }
    /// P of a constant model, or the scale of one by value.
    double parameter() const { return parameter_; }

    double valueError(int rankGap, double valueGap) const;
    /// The most that a value question errs at this gap in rank, from 1. It never rises with the gap.
    double valueError(int rankGap) const { return valueError(rankGap, rankGap * spacing_); }
    /// Type questions have no gap: a model by rank errs on them as on neighbours, one by value only slips.
    double typeError() const;

    bool operator==(const ErrorModel&) const = default;

private:
    ErrorModel(Kind kind, double parameter) : kind_(kind), parameter_(parameter) {}

    Kind kind_ = Kind::Constant;
    double parameter_ = 0;
    double spacing_ = 1;
};

}  // namespace likeness::crowd
