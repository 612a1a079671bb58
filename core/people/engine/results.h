#pragma once

#include "core/people/timeline/ordering.h"

namespace likeness::people {

/// The groups and their timelines as people. Here it is decided which faces count as confirmed.
Result resultOf(const Knowledge& known, Ordering& ordering, const std::vector<Entry>& log);

}  // namespace likeness::people
