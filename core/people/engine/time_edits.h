#pragma once

#include "core/people/values/result.h"

// The step for each thing that the user can say about when photos were taken.
namespace likeness::people {

/// `newIndex` is the place of `moved` in the timeline afterwards.
Step reorder(const Person& person, FaceId moved, std::size_t newIndex);

}  // namespace likeness::people
