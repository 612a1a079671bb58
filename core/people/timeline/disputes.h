#pragma once

#include "core/people/grouping/family_model.h"

namespace likeness::people {

/// The disputes that were settled by giving one of their photos a date that is near one side. Of several such
/// dates the last holds. Photos without faces are known from the `rolls`.
Verdicts verdictsOf(const FamilyModel& family, std::span<const Roll> rolls);

}  // namespace likeness::people
