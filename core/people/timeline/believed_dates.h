#pragma once

#include "core/people/evidence/stated_dates.h"
#include "core/people/timeline/clocks.h"
#include "core/people/timeline/stated_order.h"

namespace likeness::people {

/// A photo's stated date, as far as it is believed.
struct BelievedDate {
    DateRange range = {};
    DateSource source = DateSource::Unknown;
    bool captureRefuted = false;
    bool orders = true;      ///< false where it is kept, but an answer or a drag decides the photo's order
    bool isShifted = false;  ///< the refuted capture date still orders the photos of its own camera
    bool isAsInFiles = true;

    static BelievedDate of(const PhotoDate& date) { return {date.range, date.source, date.captureRefuted}; }
    bool isKnown() const { return source != DateSource::Unknown; }
    bool ordersPhotos() const { return isKnown() && orders; }
    bool isFromFiles() const { return source == DateSource::Metadata || source == DateSource::Path; }
};

/// Each photo's date: what somebody said, or else what its files say, unless answers have refuted that.
class BelievedDates {
public:
    BelievedDates() = default;
    /// By the files alone. `originals` has, for each photo, the one of which it is a copy, or itself.
    BelievedDates(const FaceTable& table, const std::vector<int>& originals, const TimelineOptions& options);

    /// Takes in what was said, and drops the dates of clocks that answers have shown to be wrong.
    void apply(const FaceTable& table, const StatedDates& stated, const StatedOrder& order);

    /// The photo whose date counts for this original and its copies.
    int datedCopy(int original) const;
    const BelievedDate& ofOriginal(int original) const { return dates_[datedCopy(original)]; }
    const BelievedDate& own(int photo) const { return dates_[photo]; }

    /// Drops the date that the photo has from its files, and falls back on the next best.
    void refute(const FaceTable& table, const StatedDates& stated, int photo);
    void stopOrdering(int photo) { dates_[photo].orders = false; }

    const Clocks& clocks() const { return clocks_; }
    /// The date that a photo's files give, whether or not it is believed. There must be one.
    static Clocks::Reading readingOf(const FaceTable::Photo& photo);

private:
    void testClocks(const FaceTable& table, const StatedOrder& order);

    TimelineOptions options_;
    std::vector<BelievedDate> dates_;
    std::vector<std::pair<int, int>> copies_;  ///< each original with a copy, sorted
    Clocks clocks_;
};

}  // namespace likeness::people
