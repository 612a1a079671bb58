#pragma once

#include <climits>

#include "core/people/values/tuning.h"

namespace likeness::people {

/// How much work one answer may set off. It is the one place where a library's size, or a crowd of answerers,
/// changes what is done.
struct Effort {
    /// The library is gone through whole between two questions, and its state is kept for undo. Otherwise a
    /// group is looked at again only when a statement, a question or chance brings it up.
    bool exhaustive = true;
    /// Many are answering. Steps that arrive together are taken in one go.
    bool hurried = false;
    /// A large library has thousands of strangers, so a small group is named there only for whom it
    /// resembles.
    bool namesSmallGroups = true;
    /// Grouping everything anew is quick enough to follow the loss of many answers.
    bool canStartOver = true;
    int comparedGroups = 256;    ///< every group is compared with this many of the largest
    int amendments = 8;          ///< unasked changes that one look at a group may make
    int groupsPerQuestion = 64;  ///< that a search looks at, once it has found something
    int groupsInVain = INT_MAX;  ///< that it looks at before the answerer has to wait

    static Effort of(int faces, bool hurried) {
        const bool isSmall = faces <= kTuning.exhaustiveUpTo;
        if (hurried) return {false, true, isSmall, isSmall, 64, 2, 2, 12};
        return isSmall ? Effort() : Effort{false, false, false, false, 64, 2, 4};
    }
};

}  // namespace likeness::people
