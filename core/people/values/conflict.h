#pragma once

#include <vector>

#include "core/people/values/statement.h"

namespace likeness::people {

/// Statements that cannot all be true. Withdrawing any one of them settles it.
struct Conflict {
    enum class Kind {
        /// They run in a circle, about who is who or about order. Each is cut down to its faces in the
        /// circle.
        Circle,
        BeforeBirth,    ///< the photo of `face` is dated before its person's birth
        AfterDeath,     ///< or after their death
        UnlikelyBirth,  ///< their dated photos, that of `face` among them, show another age
        WrongAge,       ///< the age given for `face` does not fit the photo's date and the birth
        WrongOrder,  ///< the photo of `face` was said to be newer than that of `other`, but is dated earlier
        TwoBirths,   ///< the person of `face` was given two births
        TwoDates,    ///< the photo of `face` was given two dates
    };

    Kind kind = Kind::Circle;
    std::vector<Statement> said = {};
    FaceId face = 0;  ///< it may be ignored, or absent
    FaceId other = 0;

    bool operator==(const Conflict&) const = default;
};

}  // namespace likeness::people
