#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/people/values/result.h"

// The step for each thing that the user can do to the current result. A step is empty if it changes nothing.
namespace likeness::people {

Step rename(const Person& person, std::string name);

/// The merged person goes by the name of `into`, and keeps that of `from` as a further one.
Step merge(const Person& from, const Person& into);

Step move(std::vector<FaceId> faces, const Person& into);

/// Makes one new person of `faces`.
Step splitOff(std::vector<FaceId> faces, const Person& from);

Step ignore(std::vector<FaceId> faces);
Step restore(std::vector<FaceId> faces);

/// That one face is called `name`, and nothing about the other faces of its `person`. `namesake` is the
/// person of that name whom the user meant; null for a new name.
Step nameFace(FaceId face, const Person& person, std::string name, const Person* namesake);

Step chooseCover(FaceId face);

}  // namespace likeness::people
