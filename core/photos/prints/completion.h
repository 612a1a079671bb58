#pragma once

#include "core/photos/prints/sheet.h"

namespace likeness::photos {

/// Where one side of a print is too dark or ragged to be seen, its horizon may be taken for that side. This
/// widens each outline that is too narrow for a print over whatever adjoins it, as far as the paper.
void completeNarrowPrints(std::vector<Outline>& prints, const Sheet& sheet);

}  // namespace likeness::photos
