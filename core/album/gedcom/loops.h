#pragma once

#include "core/album/gedcom/reader.h"

namespace likeness::gedcom {

/// Takes parents away until nobody is their own ancestor, and returns a remark on each. Large trees get such
/// loops when two people of one name are merged by mistake.
QStringList cutLoops(std::vector<Individual>& people);

}  // namespace likeness::gedcom
