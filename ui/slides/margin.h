#pragma once

#include "ui/slides/page.h"

namespace likeness::ui::slides {

/// The column beside a step's picture: the pseudocode, the key, the published claim and the counters.
void paintMargin(Sheet& sheet, const QRectF& area, const Page& page);

/// In the largest type that fits, with `current` marked. Returns where it ends.
double paintPseudocode(Sheet& sheet, const QRectF& area, const std::vector<teaching::CodeLine>& code,
                       int current);

}  // namespace likeness::ui::slides
