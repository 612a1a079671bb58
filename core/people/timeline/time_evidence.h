#pragma once

#include "core/people/grouping/knowledge.h"
#include "core/people/timeline/order_clusters.h"

namespace likeness::people {

/// What the log and the files say about when photos were taken, once the contradictions are settled. It holds
/// no guess, and does not depend on who is who.
class TimeEvidence {
public:
    TimeEvidence(const Knowledge& known, std::vector<Statement> log) : known_(known), log_(std::move(log)) {}

    void append(Statement statement);
    void setLog(std::vector<Statement> log);
    void facesChanged();
    /// To be called after any of those, before anything below.
    void update();

    const Knowledge& known() const { return known_; }
    const FaceTable& table() const { return known_.table; }
    const TimelineOptions& options() const { return options_; }
    const std::vector<Statement>& log() const { return log_; }
    const StatedDates& stated() const { return stated_; }
    const StatedOrder& order() const { return order_; }
    const BelievedDates& dates() const { return dates_; }
    const OrderClusters& clusters() const { return clusters_; }
    const std::vector<Conflict>& conflicts() const { return conflicts_; }
    const std::vector<Contradiction>& contradictions() const { return contradictions_; }

    /// The photo of which this one is a copy, or itself.
    int original(int photo) const { return originals_[photo]; }
    /// The node of the face's photo in order(); or kNone.
    int nodeOf(Row face) const { return order_.nodeOf[original(table()[face].photo)]; }
    const BelievedDate& dateOf(Row face) const { return dates_.ofOriginal(original(table()[face].photo)); }

private:
    void findOriginals();

    const Knowledge& known_;
    std::vector<Statement> log_;
    bool hasReadFiles_ = false;
    bool isSettled_ = false;
    std::size_t statementsRead_ = 0;

    TimelineOptions options_;
    std::vector<int> originals_;
    BelievedDates datesInFiles_;
    StatedDates stated_;
    StatedOrder order_;
    BelievedDates dates_;
    OrderClusters clusters_;
    std::vector<Conflict> conflicts_;
    std::vector<Contradiction> contradictions_;
};

}  // namespace likeness::people
