#pragma once

#include "core/people/timeline/timelines.h"

namespace likeness::people {

/// Each photo's date, by what was stated and by the timelines of everybody in it.
Chronology chronologyOf(const TimeEvidence& evidence, const Timelines& timelines);

}  // namespace likeness::people
