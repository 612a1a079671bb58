#pragma once

#include "core/people/grouping/family_model.h"

namespace likeness::people {

/// Changes the groups as little as it can so that they agree with the constraints: every block is in one
/// group, and no group holds faces that the log sets apart or guesses that share a photo. `touched` are the
/// faces that were just spoken of. Returns them with a face of each group that it changed.
Rows reconcile(FamilyModel& family, Rows touched = {});

/// Joins groups by resemblance, the surest first, until none is more likely joined than not.
/// Only `groups` look for a partner, but they may find it anywhere.
void agglomerate(FamilyModel& family, const std::vector<int>& groups);

}  // namespace likeness::people
