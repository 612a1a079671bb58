#pragma once

#include <unordered_map>

#include "core/people/evidence/belief.h"
#include "core/people/evidence/said_date.h"
#include "core/people/values/chronology.h"

namespace likeness::people {

/// The dates and ages that believed statements give to photos and faces, with nothing worked out from them.
/// What is said of a photo holds for its copies.
class StatedDates {
public:
    StatedDates() = default;
    StatedDates(const Resemblance& seen, Log log, const Belief& belief);

    /// By the id of the original photo, which need not have a face.
    const std::unordered_map<PhotoId, SaidDate>& byPhoto() const { return byPhoto_; }
    /// Null if nothing was said of the photo at this index of the table.
    const SaidDate* saidOf(const Resemblance& seen, int photo) const;
    /// Whether it gives a date, or calls those of the files wrong. `said` may be null.
    static bool overridesFiles(Log log, const SaidDate* said);
    /// What was said, or else what `files` say. Answers about order may yet refute those.
    static PhotoDate dateOf(Log log, const SaidDate* said, const FileDates& files);
    /// The place in the log of the age that was given for the face, or kNone.
    int ageStatement(FaceId face) const { return ages_.contains(face) ? ages_.at(face) : kNone; }

    const std::unordered_map<FaceId, int>& ages() const { return ages_; }

private:
    std::unordered_map<PhotoId, SaidDate> byPhoto_;
    std::unordered_map<FaceId, int> ages_;
};

}  // namespace likeness::people
