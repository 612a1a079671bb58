#pragma once

#include <functional>

#include "core/people/timeline/apparent_ages.h"
#include "core/people/timeline/life_belief.h"
#include "core/people/timeline/life_facts.h"
#include "core/people/timeline/person_graph.h"

namespace likeness::people {

/// What one person's timeline says of the year of one photo.
struct YearEstimate {
    float mean = 0;
    float variance = 0;  ///< 0 where it says nothing but the limits
    float shared = 0;  ///< the part of the variance that comes from the birth, and so is in all their photos
    /// Limits that follow from what was stated; 0 for none. The last two are by the order of photos alone.
    std::int16_t earliest = 0;
    std::int16_t latest = 0;
    std::int16_t afterYear = 0;
    std::int16_t beforeYear = 0;
    bool hasOwnDates =
        false;  ///< the person has a birth or a dated photo, and does not only borrow from others

    bool isKnown() const { return variance > 0; }
};

/// Guesses the order and the years of one person's photos from their looks, and from all that is known.
class PersonModel {
public:
    /// What the other people in a face's photo say of its year.
    using Hints = std::function<YearEstimate(Row)>;
    /// At most this many photos are reasoned about jointly: their order is held in the bits of a word.
    static constexpr int kMostJoint = 64;

    /// Some of the graph's nodes, with all that is known and believed of them. Indices and bits are into
    /// `nodes`.
    struct Window {
        std::vector<int> nodes;
        std::vector<std::uint64_t> knownOlder;
        LifeBelief belief;

        bool isSettled(int a, int b) const { return ((knownOlder[a] >> b | knownOlder[b] >> a) & 1) != 0; }
    };
    enum class Ties { Ignored, AsCloseInAge };

    /// `evidence`, `ages` and `life` must outlive it.
    PersonModel(const TimeEvidence& evidence, const ApparentAges& ages, const LifeFacts& life,
                const Rows& faces, const Hints& hints);

    const TimeEvidence& evidence() const { return evidence_; }
    const LifeFacts& life() const { return life_; }
    const PersonGraph& graph() const { return graph_; }
    /// The nodes with faces, oldest first as best known.
    const std::vector<int>& order() const { return order_; }
    const YearEstimate& yearOf(int node) const { return years_[node]; }
    /// Closely enough to need no estimate.
    bool isDatedNarrowly(int node) const { return graph_[node].isDatedWithin(options_.years.narrowYears); }
    bool hasRealAges() const { return ages_.areReal(); }
    Normal looksOf(int node) const { return ages_.of(evidence_.table(), graph_[node].faces); }

    /// The model of only some of the faces, which are alone in their photos.
    PersonModel limitedTo(const Rows& faces) const {
        return {evidence_, ages_, life_, faces, [](Row) { return YearEstimate(); }};
    }
    Window window(std::vector<int> nodes, Ties ties) const;

private:
    /// The node's own date, the dates around it, and the person's life.
    DateRange limitsOf(int node) const;
    bool isExact(int node) const;
    bool isAnchored() const;
    void addDates(Window& window) const;
    std::vector<double> keysByLooks() const;
    /// A sample of the nodes that are dated in any way.
    std::vector<int> anchors() const;
    Normal yearByLooks(int node, const LifeBelief& belief) const;
    /// In a long timeline: takes in the answers, among photos of about one time together with the `dated`
    /// ones.
    void refineInParts(std::vector<Normal>& years, const std::vector<int>& dated) const;
    /// Returns them as keys for the order.
    std::vector<double> estimateYears();
    void recordLimits(int node);

    const TimeEvidence& evidence_;
    const TimelineOptions& options_;
    const ApparentAges& ages_;
    const LifeFacts& life_;
    PersonGraph graph_;
    std::vector<YearEstimate> hints_;  ///< by node
    std::vector<YearEstimate> years_;
    std::vector<int> order_;
};

}  // namespace likeness::people
