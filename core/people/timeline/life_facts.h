#pragma once

#include "core/people/timeline/time_evidence.h"

namespace likeness::people {

/// What was stated about one person's life, on the faces that are now grouped as them.
struct LifeFacts {
    struct Event {
        std::optional<DateRange> date;  ///< the one that holds
        std::size_t position = 0;
        std::vector<FaceId> saidOf;  ///< every face that was given one, that one first
    };
    Event birth;
    Event death;
    std::map<Row, int> ages;
    std::size_t lastSaid = 0;  ///< the position in the log of the last of all these
    std::uint64_t fingerprint = 0;

    /// The age that was given for any of these faces.
    std::optional<int> ageIn(const Rows& faces) const;
};

/// By group, for those of which anything was stated.
std::map<int, LifeFacts> lifeFactsOf(const TimeEvidence& evidence);

/// Where the dates of the person's photos, their ages, birth and death do not fit together.
std::vector<Contradiction> contradictionsIn(const LifeFacts& life, const Rows& faces,
                                            const TimeEvidence& evidence);

}  // namespace likeness::people
