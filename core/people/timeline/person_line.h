#pragma once

#include "core/people/timeline/person_model.h"

namespace likeness::people {

/// A person's timeline, as the engine reports it. It leaves out the members' `confirmedMember`.
struct PersonLine : Lifetime {
    Rows rows;  ///< of the timeline's faces
};

PersonLine lineOf(const PersonModel& model);

}  // namespace likeness::people
