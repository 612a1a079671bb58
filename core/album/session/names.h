#pragma once

#include <vector>

#include "core/album/library/spelling.h"
#include "core/people/values/kinds/who.h"

namespace likeness::album {

/// The person whom a typed name means: the only one who has it as it is typed, or else the only one who has
/// it in another spelling. Otherwise it is somebody new, with no identity yet.
people::Name personMeantBy(const people::Name& typed, const std::vector<people::NamedPerson>& named);

}  // namespace likeness::album
