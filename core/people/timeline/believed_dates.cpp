#include "core/people/timeline/believed_dates.h"

#include <tuple>

namespace likeness::people {

BelievedDates::BelievedDates(const FaceTable& table, const std::vector<int>& originals,
                             const TimelineOptions& options)
    : options_(options), clocks_(options.clocks) {
    dates_.reserve(table.photoCount());
    for (int photo = 0; photo < table.photoCount(); ++photo) {
        dates_.push_back(BelievedDate::of(PhotoDate::of(table.photo(photo).dates)));
        if (dates_.back().isKnown()) clocks_.add(readingOf(table.photo(photo)));
        if (originals[photo] != photo) copies_.emplace_back(originals[photo], photo);
    }
    std::ranges::sort(copies_);
}

Clocks::Reading BelievedDates::readingOf(const FaceTable::Photo& photo) {
    const PhotoDate date = PhotoDate::of(photo.dates);
    return {date.source == DateSource::Metadata ? photo.camera : hashed(date.range.from, date.range.to),
            date.range.from};
}

int BelievedDates::datedCopy(int original) const {
    const auto trust = [&](int photo) {
        const BelievedDate& date = dates_[photo];
        // Copies are made later, so of two dates from files the earlier is the picture's.
        return std::tuple(date.source == DateSource::Said, date.isKnown(), -date.range.from);
    };
    int best = original;
    for (auto copy = std::ranges::lower_bound(copies_, std::pair(original, 0));
         copy != copies_.end() && copy->first == original; ++copy)
        if (trust(copy->second) > trust(best)) best = copy->second;
    return best;
}

void BelievedDates::apply(const FaceTable& table, const StatedDates& stated, const StatedOrder& order) {
    for (const int photo : stated.photosSaidOf(table)) {
        dates_[photo] = BelievedDate::of(stated.dateOf(table, photo));
        dates_[photo].isAsInFiles = false;
    }
    testClocks(table, order);
    if (clocks_.areAllRight()) return;
    for (int photo = 0; photo < table.photoCount(); ++photo) {
        if (!dates_[photo].isFromFiles()) continue;
        const Clocks::Standing standing = clocks_.standing(readingOf(table.photo(photo)).clock);
        if (standing == Clocks::Standing::Right) continue;
        refute(table, stated, photo);
        const bool wasDragged = order.nodeOf[photo] != kNone && order.nodes[order.nodeOf[photo]].wasDragged;
        dates_[photo].isShifted =
            standing == Clocks::Standing::Shifted && !dates_[photo].isKnown() && !wasDragged;
    }
}

void BelievedDates::testClocks(const FaceTable& table, const StatedOrder& order) {
    for (const Comparison& each : order.comparisons) {
        if (each.isByDrag() || each.isOverruled) continue;
        const BelievedDate& older = dates_[table[each.olderFace].photo];
        const BelievedDate& newer = dates_[table[each.newerFace].photo];
        if (!older.isFromFiles() || newer.source != older.source) continue;
        const Clocks::Reading first = readingOf(table.photoOf(each.olderFace));
        const Clocks::Reading second = readingOf(table.photoOf(each.newerFace));
        if (older.source == DateSource::Path && first.clock != second.clock) continue;
        const std::optional<float> olderAge = table[each.olderFace].age;
        const std::optional<float> newerAge = table[each.newerFace].age;
        const bool agedWithinOneDate = older.range == newer.range && older.range.years() <= 1 && olderAge &&
                                       newerAge &&
                                       logAge(*newerAge) - logAge(*olderAge) > options_.clocks.plainAgeGap;
        clocks_.test(first, second,
                     each.kind == Comparison::Kind::Answer &&
                         (newer.range.to < older.range.from || agedWithinOneDate));
    }
}

void BelievedDates::refute(const FaceTable& table, const StatedDates& stated, int photo) {
    FileDates left = table.photo(photo).dates;
    const bool hadCapture = left.captured.has_value();
    left.captured.reset();
    if (dates_[photo].source == DateSource::Path) left.inPath.reset();
    // A folder that is named for the same wrong date is no better.
    if (left.inPath && left.inPath->overlaps(dates_[photo].range)) left.inPath.reset();
    const StatedDates::Taken* said = stated.saidOf(table, photo);
    dates_[photo] = BelievedDate::of(said ? saidDate(said->value, left) : PhotoDate::of(left));
    dates_[photo].captureRefuted = hadCapture;
    dates_[photo].isAsInFiles = false;
}

}  // namespace likeness::people
