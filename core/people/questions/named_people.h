#pragma once

#include <vector>

#include "core/people/grouping/family_model.h"

namespace likeness::people {

/// Everybody who has a name, under each of their names. It includes those who have no face now.
std::vector<NamedPerson> namedPeople(const FamilyModel& family);

/// The groups that have a name, in order.
std::vector<int> namedGroups(const FamilyModel& family);

/// The few named people that a face may be, the likeliest first.
std::vector<NamedPerson> likeliestPeople(const FamilyModel& family, Row face);

}  // namespace likeness::people
