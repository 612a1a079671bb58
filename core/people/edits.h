#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/people/result.h"

// The step for each thing that the user can do to the current result. A step is empty if it changes nothing.
namespace likeness::people {

Step rename(const Person& person, std::string name);

/// The merged person keeps the name of `into`, or else that of `from`.
Step merge(const Person& from, const Person& into);

Step move(std::vector<FaceId> faces, const Person& into);

/// Makes one new person of `faces`.
Step splitOff(std::vector<FaceId> faces, const Person& from);

Step ignore(std::vector<FaceId> faces);
Step restore(std::vector<FaceId> faces);

/// `newIndex` is the place of `moved` in the timeline afterwards.
Step reorder(const Person& person, FaceId moved, std::size_t newIndex);

/// A review sheet: `confirmed` are this person, and `rejected` are not.
Step review(const Person& person, std::vector<FaceId> confirmed, std::vector<FaceId> rejected);

}  // namespace likeness::people
