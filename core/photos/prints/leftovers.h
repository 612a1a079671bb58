#pragma once

#include "core/photos/prints/sheet.h"

namespace likeness::photos {

/// What a sheet has beside its prints. Areas are in pixels.
struct Leftovers {
    std::vector<Outline> scraps;  ///< pictures without four straight sides, such as ovals
    double clutter = 0;           ///< the other things; those around the leaf, and blank ones, count less
    bool hasLargePiece = false;   ///< some clutter on the leaf is as large as a print
    double barePaper = 0;
    double marked = 0;  ///< the share of the leaf between the prints that has writing, lines or a pattern
};

Leftovers leftoversOn(const Sheet& sheet, const std::vector<Outline>& prints);

}  // namespace likeness::photos
