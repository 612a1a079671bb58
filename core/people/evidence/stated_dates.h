#pragma once

#include <span>
#include <unordered_map>

#include "core/people/evidence/belief.h"
#include "core/people/resemblance/face_table.h"
#include "core/people/values/chronology.h"
#include "core/people/values/statement.h"

namespace likeness::people {

/// What all that was said of one date comes to: a photo's, a birth or a death.
struct SaidDate {
    SaidDate() = default;
    /// The tree's, which is no statement.
    explicit SaidDate(const std::optional<DateRange>& inTree) : date(inTree) {}
    /// `statements` are places in the log, oldest first.
    ///
    /// An edit replaces all that came before it. After that the owner's last word holds, or else the first
    /// guest's, which another guest may only narrow: "1975" after "the 1970s".
    SaidDate(Log log, std::span<const int> statements);

    std::optional<DateRange> date;
    int statement = kNone;        ///< the one that holds, even if it is an edit that gives no date
    std::vector<int> disputedBy;  ///< those whose dates do not fit it
};

/// What was said of one person's life.
struct Life {
    SaidDate birth;
    SaidDate death;
};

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
