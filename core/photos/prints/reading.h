#pragma once

#include "core/photos/prints/edges.h"
#include "core/photos/prints/find_prints.h"
#include "core/photos/prints/sheet.h"

namespace likeness::photos {

/// What a picture is, if one of its colours is taken for paper.
struct Reading {
    std::vector<Outline> prints;  ///< none unless the whole looks like a page of them
    bool unsure = false;
    double barePaper = 0;  ///< the pixels of it that show between them

    bool isBetterThan(const Reading& other) const;
};

Reading readSheet(const Sheet& sheet, const Edges& edges, Origin origin);

}  // namespace likeness::photos
