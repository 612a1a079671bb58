#pragma once

#include "core/people/values/chronology.h"

namespace likeness::people {

/// A face's place in its person's timeline.
struct Moment {
    FaceId face = 0;
    bool confirmedMember = false;         ///< by an answer, edit or tag, not by resemblance
    bool confirmedAfterPrevious = false;  ///< by answers, edits or trusted dates, not guessed
    FaceId copyOf = 0;                  ///< the face in the timeline of which this one is a copy; 0 for none
    std::optional<int> statedAge = {};  ///< "Ada is 6 here"; see Lifetime::ageAt()

    bool operator==(const Moment&) const = default;
};

struct Age {
    int years = 0;
    bool isExact = false;  ///< it was stated, or follows from stated dates; otherwise show it as "about"

    bool operator==(const Age&) const = default;
};

/// What is known of when a person's photos were taken.
struct Lifetime {
    std::vector<Moment> timeline;  ///< oldest first; never empty
    FaceId latest = 0;
    FaceId latestSolo = 0;  ///< the newest in a photo of this person alone; `latest` where there is none
    bool latestConfirmed = false;  ///< it is known to be them, and to be newer than all the others
    bool latestSoloConfirmed = false;
    std::optional<DateRange> born = {};  ///< as stated, never estimated
    std::optional<DateRange> died = {};

    /// `date` is that of the moment's photo. Nothing without a stated age or birth.
    std::optional<Age> ageAt(const Moment& moment, const PhotoDate& date) const;

    bool operator==(const Lifetime&) const = default;
};

}  // namespace likeness::people
