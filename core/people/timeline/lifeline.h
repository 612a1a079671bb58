#pragma once

#include "core/people/grouping/knowledge.h"
#include "core/people/timeline/precedence.h"
#include "core/people/timeline/ranking.h"

namespace likeness::people {

/// One person's photos as a graph of what is known to come before what, with a guess at the rest.
class Lifeline {
public:
    /// Faces that count as one moment: tied, copies, or in one photo. An instant that only links others has
    /// none.
    struct Stop {
        Rows faces;
        std::optional<std::int64_t> date;
        int answers = 0;
        float score = 0;  ///< the apparent age
    };
    /// At most this many stops are reasoned about jointly.
    static constexpr int kMostJoint = 64;
    /// Some stops, and all that is known and believed about their order. Indices and bits are into `stops`.
    struct Joint {
        std::vector<int> stops;
        std::vector<std::uint64_t> knownOlder;
        Ranking ranking;

        bool isSettled(int a, int b) const { return ((knownOlder[a] >> b | knownOlder[b] >> a) & 1) != 0; }
    };

    Lifeline(const Knowledge& known, const Precedence& precedence, const AgeModel& ages, const Rows& faces);

    const Stop& stop(int index) const { return stops_[index]; }
    /// The stops with faces, oldest first as best known.
    const std::vector<int>& order() const { return order_; }
    /// Whether nothing is left to guess.
    bool isCertain() const;
    /// The stops with faces that nothing of this person is known to follow.
    std::vector<int> contenders() const;
    /// The stops with faces on a longest chain of known order, oldest first.
    std::vector<int> spine() const;
    Joint joint(std::vector<int> stops) const;

    /// All but the members' `confirmedMember`.
    std::vector<Moment> timeline() const;

private:
    void collect(const Rows& faces);
    void chainDates(bool withShiftedClocks);
    void arrange(std::vector<float> keys);
    /// For each stop, the last place in order() that is known to be before it, or -1.
    std::vector<int> knownPredecessors() const;

    const Knowledge& known_;
    const Precedence& precedence_;
    const AgeModel& ages_;
    std::vector<Stop> stops_;
    std::vector<Arrow> arrows_;  ///< see sortAlong()
    std::vector<int> order_;
};

}  // namespace likeness::people
