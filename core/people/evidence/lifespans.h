#pragma once

#include <climits>

#include "core/people/evidence/stated_dates.h"
#include "core/people/evidence/statement.h"

namespace likeness::people {

/// The stated years of some faces, and of their person's life.
struct Years {
    int firstPhoto = INT_MAX;  ///< one of the photos is from this year or before
    int lastPhoto = INT_MIN;   ///< one is from this year or after
    int born = INT_MIN;        ///< at the earliest
    int died = INT_MAX;        ///< at the latest
    Row withLife = kNone;      ///< the face that the birth or death was given for

    /// Whether one of these photos lies outside the other's life.
    bool fallOutside(const Years& life) const { return firstPhoto < life.born || lastPhoto > life.died; }
};

/// Nobody is in a photo before their birth, which is what tells siblings apart as babies.
class Lifespans {
public:
    Lifespans() = default;
    explicit Lifespans(Log log);

    static bool reads(EntryKind kind) {
        return kind == EntryKind::Taken || kind == EntryKind::Born || kind == EntryKind::Died;
    }
    bool isEmpty() const { return stated_.births().empty() && stated_.deaths().empty(); }
    Years of(const FaceTable& table, const Rows& faces) const;

private:
    StatedDates stated_;
};

}  // namespace likeness::people
