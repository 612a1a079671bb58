#pragma once

#include <QImage>
#include <QPolygonF>

#include <vector>

#include "core/photos/origin.h"

namespace likeness::photos {

struct FoundPrints {
    /// In reading order; none for an ordinary photo. Each is the corners of a Part, starting from the one
    /// that is at its top left as it lies.
    std::vector<QPolygonF> prints;
    /// They may as well be windows or tiles: no scanner is named, and an outline is partly a guess, they are
    /// unlike common prints, or something else as large as a print lies beside them.
    bool unsure = false;
};

/// The prints that lie on an album's leaf, a table or a scanner's glass. The page is Format_RGB32.
FoundPrints findPrints(const QImage& page, Origin origin = Origin::Unknown);

}  // namespace likeness::photos
