#pragma once

#include <cstddef>

#include "core/people/values/conflict.h"
#include "core/people/values/timeline.h"

namespace likeness::people {

struct Person : Lifetime {
    PersonId id = 0;
    std::string name;
    std::vector<std::string> otherNames;
    Identity identity;       ///< of their record; empty while they have no name
    bool bystander = false;  ///< unnamed, and only ever seen in the background
    /// A typical face among the confirmed ones. An edit of the person speaks of this face, so show it there.
    FaceId anchor = 0;
    FaceId cover = 0;  ///< the picture that the user chose for them; 0 for none

    bool operator==(const Person&) const = default;
};

struct Answerer {
    std::string name;  ///< empty for the library's owner
    int answers = 0;
    float agreement = 0;               ///< how far they are believed, from 0 to 1
    std::vector<FaceId> unknown = {};  ///< unconfirmed faces that they do not know, to ask somebody else
    bool isBelieved = true;            ///< otherwise their latest answers seem random, and are left out

    bool operator==(const Answerer&) const = default;
};

struct Result : Chronology {
    std::vector<Person> people;  ///< largest first, bystanders last
    std::vector<FaceId> ignored;
    std::vector<Conflict> conflicts;       ///< the circles
    std::vector<Conflict> contradictions;  ///< the conflicts among dates
    std::vector<Answerer> answerers;

    bool operator==(const Result&) const = default;
};

}  // namespace likeness::people
