#pragma once

#include <vector>

#include "core/people/values/chronology.h"

namespace likeness::people {

/// Photos that lie together: the prints of one page, or the scans of one folder in the order of their names.
struct Roll {
    struct Frame {
        PhotoId photo = 0;
        FileDates dates = {};
        bool hasFaces = false;

        bool operator==(const Frame&) const = default;
    };

    std::vector<Frame> frames;
    bool isPage = false;

    bool operator==(const Roll&) const = default;
};

/// Estimates the year of each undated photo without faces from the photos beside it. The range is as wide as
/// the roll's dated neighbours differ among themselves. The first roll that has anything to say of a photo
/// decides.
void borrowYears(Chronology& chronology, const std::vector<Roll>& rolls);

}  // namespace likeness::people
