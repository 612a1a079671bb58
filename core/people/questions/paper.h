#pragma once

#include "core/people/grouping/family_model.h"

// The published algorithms of core/crowd as they stand, for an answerer who is never wrong. Each call runs
// one from the start with the log for its crowd, up to the first question that the log leaves open.
namespace likeness::people {

/// For who is who, clustering: each face in turn is compared with all that are not yet in a group. For the
/// newest photos or the whole order, tournaments. `focus` is a group.
std::optional<Question> nextAsPublished(const FamilyModel& family, const Aim& aim, std::optional<int> focus);

}  // namespace likeness::people
