#pragma once

#include "core/people/grouping/rivals.h"

namespace likeness::people {

/// That two sets of faces are one person. One question could settle it.
struct Hypothesis {
    Rows these;  ///< the smaller set
    Rows those;
    int rival = kNone;  ///< the group of `those`; kNone where both are parts of one group
    Forecast forecast;
    float probability = 0;
    float chanceWrong = 0;  ///< of the present groups
    float error = 0;        ///< that the present groups are expected to have for it, in faces
    /// The error less what rests on long odds at a high stake, which are the least reliable. It must reach
    /// a question's cost.
    float sureError = 0;
    bool isOfTwoNamed = false;  ///< each set has a name, so only a pair that shows both may settle it
};

/// A change that resemblance is sure enough of to make unasked.
struct Amendment {
    Rows faces;
    int into = kNone;  ///< kNone: a group of their own
};

struct Appraisal {
    std::vector<Hypothesis>
        hypotheses;  ///< those that any kind of question could be worth, largest error first
    std::optional<Amendment> amendment;
};

/// Weighs joining the group to each of its rivals, and cutting it at each of its seams. Both are one kind of
/// hypothesis, with log odds of resemblance and circumstances, less the competition of other people, plus the
/// answers across it.
///
/// A join is normally left to the smaller of the two groups; `forItsOwnSake` takes in the smaller ones too.
Appraisal appraise(const FamilyModel& family, int group, bool forItsOwnSake = false);

Partition::Uncertainty uncertaintyOf(const FamilyModel& family, const Appraisal& appraisal);

/// The least error that is worth a second of somebody's time. It rises slowly with the number of faces.
float leastErrorPerSecond(int faces);

}  // namespace likeness::people
