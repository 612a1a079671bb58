#pragma once

#include "core/album/session/family.h"

// Whom to draw, of a family that may be far too large for any page.
namespace likeness::album {

/// `centre` and their nearest relatives, nearest first. Blood relatives go before the families of partners.
MemberIds circleAround(const Family& family, MemberId centre, int most);

/// Those of `members` who have a relative among the others, with whoever links them in at most `mostSteps`
/// steps from parent to child or between partners. A child who is drawn with one parent gets both.
MemberIds linkingUp(const Family& family, const MemberIds& members, int mostSteps = 4);

}  // namespace likeness::album
