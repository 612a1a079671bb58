#pragma once

#include "core/people/values/answer.h"

namespace likeness::people {

/// What the two pairwise questions share.
struct Pair {
    FaceId left = 0;
    FaceId right = 0;
    bool isCheck = false;  ///< it double-checks an earlier answer or a date

    std::vector<Shown> shown() const { return {{"left", {left}}, {"right", {right}}}; }
    double seconds() const { return 3; }
    bool operator==(const Pair&) const = default;
};

/// "Same person?"
struct SameQuestion : Pair {
    static constexpr std::string_view kKind = "same";

    std::vector<FaceId> leftGlimpse = {};  ///< a few other faces of the same group
    std::vector<FaceId> rightGlimpse = {};
    std::optional<Forecast> forecast = {};
    TwoPeople people = {};  ///< where it asks whether two named people are one

    Step stepFor(const Answer& answer) const;
    bool operator==(const SameQuestion&) const = default;
};

/// "Which is more recent?"
struct GreaterQuestion : Pair {
    static constexpr std::string_view kKind = "greater";

    Step stepFor(const Answer& answer) const;
    bool operator==(const GreaterQuestion&) const = default;
};

}  // namespace likeness::people
