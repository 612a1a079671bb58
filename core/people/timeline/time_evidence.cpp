#include "core/people/timeline/time_evidence.h"

#include <utility>

#include "core/people/timeline/circles.h"
#include "core/people/timeline/date_disputes.h"

namespace likeness::people {

void TimeEvidence::append(Statement statement) {
    log_.push_back(std::move(statement));
    isSettled_ = false;
}

void TimeEvidence::setLog(std::vector<Statement> log) {
    log_ = std::move(log);
    stated_ = {};
    statementsRead_ = 0;
    isSettled_ = false;
}

void TimeEvidence::facesChanged() {
    hasReadFiles_ = isSettled_ = false;
}

void TimeEvidence::update() {
    if (!std::exchange(hasReadFiles_, true)) {
        options_ = TimelineOptions(known_);
        findOriginals();
        datesInFiles_ = BelievedDates(table(), originals_, options_);
    }
    if (std::exchange(isSettled_, true)) return;
    for (; statementsRead_ < log_.size(); ++statementsRead_)
        stated_.add(log_[statementsRead_].entry, log_[statementsRead_].position);
    order_ = StatedOrder(table(), originals_, log_);
    conflicts_ = breakCircles(order_, table());
    dates_ = datesInFiles_;
    dates_.apply(table(), stated_, order_);
    contradictions_ = settleDisputes(order_, dates_, table(), stated_, options_);
    std::ranges::move(stated_.disagreements(table()), std::back_inserter(contradictions_));
    clusters_ = OrderClusters(order_, dates_);
}

void TimeEvidence::findOriginals() {
    Sets copies(table().photoCount());
    for (Row row = 0; row < table().size(); ++row) {
        const Row first = known_.originals[row];
        if (first == kNone) continue;
        // The shots of a burst look alike too, but each has a time of its own.
        const std::optional<DateRange>& own = table().photoOf(row).dates.captured;
        const std::optional<DateRange>& other = table().photoOf(first).dates.captured;
        if (!own || !other || own == other) copies.join(table()[row].photo, table()[first].photo);
    }
    originals_.resize(table().photoCount());
    for (int photo = 0; photo < table().photoCount(); ++photo) originals_[photo] = copies.find(photo);
}

}  // namespace likeness::people
