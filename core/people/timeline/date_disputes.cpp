#include "core/people/timeline/date_disputes.h"

#include <tuple>

namespace likeness::people {
namespace {

/// A chain of comparisons from a dated node. It is a dispute if it ends at one that is dated earlier.
struct Chain {
    int start = kNone;
    int end = kNone;
    int firstSaid = kNone;  ///< the earliest of its comparisons in the log
    int lastSaid = kNone;
    Row startFace = kNone;
    Row endFace = kNone;
};

class DisputeSettler {
public:
    DisputeSettler(StatedOrder& order, BelievedDates& dates, const FaceTable& table,
                   const StatedDates& stated, const TimelineOptions& options)
        : order_(order), dates_(dates), table_(table), stated_(stated), options_(options) {}

    std::vector<Contradiction> run() {
        for (std::vector<Chain> disputes; !(disputes = findDisputes()).empty();) {
            disputeCount_.assign(order_.nodes.size(), 0);
            isChanged_.assign(order_.nodes.size(), false);
            for (const Chain& dispute : disputes) {
                ++disputeCount_[dispute.start];
                ++disputeCount_[dispute.end];
            }
            for (const Chain& dispute : disputes)
                if (!isChanged_[dispute.start] && !isChanged_[dispute.end]) settle(dispute);
        }
        return contradictions_;
    }

private:
    int photoAt(int node) const { return dates_.datedCopy(order_.nodes[node].photo); }
    const BelievedDate& dateAt(int node) const { return dates_.own(photoAt(node)); }
    bool isSaid(int node) const { return dateAt(node).source == DateSource::Said; }
    std::optional<std::size_t> saidAt(int node) const {
        return isSaid(node) ? std::optional(stated_.saidOf(table_, photoAt(node))->position) : std::nullopt;
    }

    /// Carries the latest date behind each node forwards along the comparisons.
    std::vector<Chain> findDisputes() const {
        std::vector<Arrow> arrows;
        std::vector<std::vector<int>> onward(order_.nodes.size());
        for (int index = 0; index < countOf(order_.comparisons); ++index) {
            if (!order_.comparisons[index].holds()) continue;
            arrows.push_back(order_.comparisons[index].arrow);
            onward[arrows.back().older].push_back(index);
        }
        std::vector<std::optional<DateRange>> ranges(order_.nodes.size());
        for (int node = 0; node < countOf(ranges); ++node)
            if (dateAt(node).ordersPhotos()) ranges[node] = dateAt(node).range.widest();
        const auto isLater = [&](int node, int other) {
            return ranges[node] && (other == kNone || ranges[node]->from >= ranges[other]->from);
        };

        std::vector<Chain> latest(order_.nodes.size());
        std::vector<Chain> disputes;
        for (const int node : topologicalOrder(arrows, std::vector<double>(order_.nodes.size()))) {
            for (const int index : onward[node]) {
                const Comparison& each = order_.comparisons[index];
                Chain chain = latest[node];
                if (isLater(node, chain.start)) chain = {node, kNone, index, index, each.olderFace};
                if (chain.start == kNone) continue;
                chain = {chain.start,
                         each.arrow.newer,
                         std::min(chain.firstSaid, index),
                         std::max(chain.lastSaid, index),
                         chain.startFace,
                         each.newerFace};
                if (ranges[chain.end] && ranges[chain.end]->to < ranges[chain.start]->from)
                    disputes.push_back(chain);
                else if (isLater(chain.start, latest[chain.end].start))
                    latest[chain.end] = chain;
            }
        }
        return disputes;
    }

    void settle(const Chain& dispute) {
        Comparison& first = order_.comparisons[dispute.firstSaid];
        const Comparison& last = order_.comparisons[dispute.lastSaid];
        if (first.isOverruled || last.isOverruled) return;
        const bool anEndWasMoved = last.moved == dispute.start || last.moved == dispute.end;
        const bool isDateLater = std::max(saidAt(dispute.start), saidAt(dispute.end)) > last.position;
        const bool restsOnWeakLink = &first != &last && (first.kind == Comparison::Kind::Passed ||
                                                         (last.isByDrag() && !anEndWasMoved));
        if (isDateLater || restsOnWeakLink ||
            (isSaid(dispute.start) && isSaid(dispute.end) && !last.isByDrag())) {
            first.isOverruled = true;
            if (first.kind != Comparison::Kind::Passed) report(dispute, first);
            return;
        }
        const auto startBlame = blame(dispute.start, dispute);
        const auto endBlame = blame(dispute.end, dispute);
        const bool isSlight = dateAt(dispute.start).range.middle() - dateAt(dispute.end).range.middle() <=
                              options_.clocks.tolerance;
        if (isSaid(startBlame > endBlame ? dispute.start : dispute.end)) report(dispute, last);
        if (startBlame >= endBlame) yield(dispute.start, isSlight);
        if (endBlame >= startBlame) yield(dispute.end, isSlight);
    }

    /// The end with more blame yields. If nothing tells the two apart, both do.
    std::tuple<bool, bool, int, bool> blame(int node, const Chain& dispute) const {
        const auto clockAt = [&](int end) {
            return BelievedDates::readingOf(table_.photo(photoAt(end))).clock;
        };
        const bool hasSuspectClock =
            !isSaid(dispute.start) && !isSaid(dispute.end) &&
            dates_.clocks().culprit(clockAt(dispute.start), clockAt(dispute.end)) == clockAt(node);
        return {order_.comparisons[dispute.lastSaid].moved == node, !isSaid(node), disputeCount_[node],
                hasSuspectClock};
    }

    void yield(int node, bool isSlight) {
        isChanged_[node] = true;
        if (isSlight || isSaid(node))
            dates_.stopOrdering(photoAt(node));
        else
            dates_.refute(table_, stated_, photoAt(node));
    }

    void report(const Chain& dispute, const Comparison& comparison) {
        Contradiction found{Contradiction::Kind::WrongOrder,
                            table_[dispute.endFace].id,
                            table_[dispute.startFace].id,
                            {comparison.position}};
        for (const int node : {dispute.end, dispute.start})
            if (isSaid(node)) found.positions.push_back(*saidAt(node));
        if (found.positions.size() > 1) contradictions_.push_back(std::move(found));
    }

    StatedOrder& order_;
    BelievedDates& dates_;
    const FaceTable& table_;
    const StatedDates& stated_;
    const TimelineOptions& options_;
    std::vector<int> disputeCount_;  ///< by node, in this round
    std::vector<bool> isChanged_;
    std::vector<Contradiction> contradictions_;
};

}  // namespace

std::vector<Contradiction> settleDisputes(StatedOrder& order, BelievedDates& dates, const FaceTable& table,
                                          const StatedDates& stated, const TimelineOptions& options) {
    return DisputeSettler(order, dates, table, stated, options).run();
}

}  // namespace likeness::people
