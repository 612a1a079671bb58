#pragma once

#include "core/photos/prints/edges.h"
#include "core/photos/prints/sheet.h"

namespace likeness::photos {

/// As a share of the page. A passport photo on A4 is 0.025.
constexpr double kLeastPrint = 0.012;
/// Lengths in widths. The last is a photo booth's strip.
constexpr double kLongestCommonPrint = 1.8, kTooLongForAPrint = 1.95, kMostElongation = 4.5;

/// Four lines that may be a print's sides. The shares are of its boundary, apart from any on the page's rim.
struct Rectangle {
    Outline outline;
    double edged = 0;        ///< has an edge along it
    double weakestSide = 0;  ///< the same, of the side that has least
    double clear = 0;        ///< has an edge, with paper outside it
    double cutting = 0;      ///< has no edge, and no paper outside it: it runs through something
    double boundary = 0;     ///< in pixels
    int clearSides = 0;
    int rimSides = 0;

    bool liesOnPaper() const;
    bool isEdgedAllRound() const;
};

/// Every rectangle that lies on the paper or is edged all round: prints, but also their pictures without the
/// border, parts of those, and groups of prints. The sides may lean a little, as in a page that was
/// photographed.
std::vector<Rectangle> rectanglesOn(const Sheet& sheet, const Edges& edges);

}  // namespace likeness::photos
