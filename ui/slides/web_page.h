#pragma once

#include "ui/slides/show.h"

namespace likeness::ui::slides {

/// A longer run keeps its key steps and this many others, evenly spread.
constexpr int kMostStepsOnTheWeb = 500;

/// One HTML file that plays the deck in a browser, offline. It holds each page as it was laid out here, so
/// its script knows nothing of any algorithm. Safe off the GUI thread. Throws io::Failure.
void saveWebPage(const QString& path, const Deck& deck, const Progress& progress = {},
                 const std::stop_token& stop = {});

}  // namespace likeness::ui::slides
