#pragma once

#include "core/album/exports/exports.h"

namespace likeness::exports {

/// A face, with its photo and its place in time.
struct Appearance {
    const people::Moment* moment;
    const library::Face* face;
    const library::Photo* photo;
    bool guessed;  ///< only resemblance says that it is this person
    bool isCopy;   ///< of another photo, which is present
};

/// A person with those of their photos that an export takes.
struct Timeline {
    const people::Person* person;
    QString title;                        ///< The name, "probably Ada", or "Person 12".
    std::vector<Appearance> appearances;  ///< Oldest first, one for each photo that is present; never empty.
    /// They get a folder: they have a name, were chosen, or are among those seen most often.
    bool isFeatured;
};

bool isCopyOfPresent(const album::Snapshot& album, const people::Moment& moment);

/// Named people first, and otherwise the largest first.
std::vector<Timeline> timelines(const album::Snapshot& album, const Options& options);

}  // namespace likeness::exports
