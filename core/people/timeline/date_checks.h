#pragma once

#include "core/people/timeline/proposal.h"

namespace likeness::people {

/// A pair that tests the dates from a person's files: of a clock that has not been tested enough, or else of
/// a photo that looks far older than its date. It comes before any other question.
std::optional<Proposal> proposeDateCheck(const PersonModel& model);

}  // namespace likeness::people
