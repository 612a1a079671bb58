#pragma once

#include "core/teaching/words.h"
#include "ui/slides/sheet.h"

namespace likeness::ui::slides {

/// In the largest type that fits. The headings stand beside the text in a wide area, and above it otherwise.
void paintStatements(Sheet& sheet, const QRectF& area, const std::vector<teaching::Statement>& statements);

void paintTable(Sheet& sheet, const QRectF& area, const teaching::Table& table);

}  // namespace likeness::ui::slides
