#pragma once

#include "ui/slides/show.h"

class QPdfWriter;

namespace likeness::ui::slides {

/// Exported slides all have one size, whatever the window's.
constexpr QSize kSlideSize{1120, 630};

/// A page for each chosen step, with a prediction before the step that reveals it. Safe off the GUI thread.
/// Throws io::Failure.
void savePdfDeck(const QString& path, const Deck& deck, const Progress& progress = {},
                 const std::stop_token& stop = {});

/// As PNG, or as SVG where the path ends in .svg. Safe off the GUI thread. Throws io::Failure.
void savePage(const QString& path, const Page& page, const QFont& font, const QPalette& palette);

/// Sets a PDF up so that a unit is a pixel of the screen, with no margins.
void preparePdf(QPdfWriter& writer, const QString& title);

}  // namespace likeness::ui::slides
