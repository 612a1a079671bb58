#pragma once

#include "core/people/values/face.h"

namespace likeness::people {

/// A face's place in its person's timeline.
struct Moment {
    FaceId face = 0;
    bool confirmedMember = false;         ///< by an answer, edit or tag, not by resemblance
    bool confirmedAfterPrevious = false;  ///< by answers, edits or trusted dates, not guessed
    /// Both are the capture date where that is trusted; otherwise the nearest trusted dates that
    /// answers put around it.
    std::optional<std::int64_t> notBefore = {};
    std::optional<std::int64_t> notAfter = {};
    FaceId copyOf = 0;  ///< the face in the timeline of which this one is a copy; 0 for none

    bool operator==(const Moment&) const = default;
};

/// What is known of when a person's photos were taken.
struct Lifetime {
    std::vector<Moment> timeline;  ///< oldest first; never empty
    FaceId latest = 0;
    FaceId latestSolo = 0;  ///< the newest in a photo of this person alone; `latest` where there is none
    bool latestConfirmed = false;
    bool latestSoloConfirmed = false;

    bool operator==(const Lifetime&) const = default;
};

/// What is known of when the library's photos were taken, whoever is in them.
struct Chronology {
    bool operator==(const Chronology&) const = default;
};

}  // namespace likeness::people
