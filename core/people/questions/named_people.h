#pragma once

#include "core/people/grouping/knowledge.h"

namespace likeness::people {

/// Each named person once. With `face`, only the `most` that it may be, the likeliest first.
std::vector<NamedPerson> namedPeople(const Knowledge& known, Row face = kNone, int most = 0);

}  // namespace likeness::people
