#pragma once

#include "core/photos/prints/rectangles.h"

namespace likeness::photos {

/// A rectangle that may well be a print.
struct Candidate : Rectangle {
    double worth = 0;       ///< how much of the page it explains, in pixels
    bool isFramed = false;  ///< as a picture on a wall is
};

/// The rectangles that together explain the sheet best: they cover what is not paper, have paper along their
/// sides, and hardly overlap.
std::vector<Candidate> bestArrangement(const std::vector<Rectangle>& rectangles, const Sheet& sheet);

}  // namespace likeness::photos
