#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/people/entry.h"

namespace likeness::people {

/// A face's place in its person's timeline.
struct Moment {
    FaceId face = 0;
    bool confirmedMember = false;         ///< by answers or edits, not by resemblance
    bool confirmedAfterPrevious = false;  ///< by answers, edits or trusted dates, not guessed
    /// Both are the capture date where that is trusted; otherwise the nearest trusted dates that
    /// answers put around it.
    std::optional<std::int64_t> notBefore = {};
    std::optional<std::int64_t> notAfter = {};

    bool operator==(const Moment&) const = default;
};

struct Person {
    PersonId id = 0;
    std::string name;
    std::vector<Moment> timeline;  ///< oldest first; never empty
    FaceId latest = 0;
    FaceId latestSolo = 0;  ///< the newest in a photo of this person alone; `latest` where there is none
    bool latestConfirmed = false;
    bool bystander = false;  ///< unnamed, and only ever seen in the background
    FaceId anchor = 0;       ///< a typical face among the confirmed ones, which stands for the person
    bool latestSoloConfirmed = false;

    bool operator==(const Person&) const = default;
};

/// Answers that cannot all be right. Withdrawing any one of them opens the loop.
struct Conflict {
    std::vector<Entry> loop;  ///< in order round the loop; an edit is cut down to its two faces in it
    std::vector<std::size_t> positions;  ///< of each in the log

    bool operator==(const Conflict&) const = default;
};

struct Result {
    std::vector<Person> people;  ///< largest first, bystanders last
    std::vector<FaceId> ignored;
    std::vector<Conflict> conflicts;

    bool operator==(const Result&) const = default;
};

}  // namespace likeness::people
