#pragma once

#include "core/people/timeline/time_evidence.h"

namespace likeness::people {

/// What is known to come before what among one person's photos. It holds no guess.
class PersonGraph {
public:
    /// A photo with its copies. One that only links the person's photos, or stands between two dates, has no
    /// faces.
    struct Node {
        Rows faces;                          ///< the largest first
        int photo = kNone;                   ///< the original
        std::optional<DateRange> date = {};  ///< at its widest
        int answers = 0;
        int tiedWith = kNone;  ///< as in OrderClusters
        /// By the dates of other photos that are known to be older and newer.
        std::optional<Seconds> notBefore = {};
        std::optional<Seconds> notAfter = {};

        bool isDatedWithin(double years) const { return date && date->years() <= years; }
    };

    PersonGraph(const TimeEvidence& evidence, const Rows& faces);

    int size() const { return countOf(nodes_); }
    const Node& operator[](int node) const { return nodes_[node]; }
    /// Sorted as by sortAlong().
    const std::vector<Arrow>& arrows() const { return arrows_; }
    /// The nodes with faces, in an order that breaks nothing known.
    const std::vector<int>& photos() const { return photos_; }

    /// For each of `order`, whether it is known to be newer than the one before it.
    std::vector<bool> confirmedSteps(const std::vector<int>& order) const;
    bool leavesNothingOpen() const;
    /// The nodes with faces that nothing of this person is known to follow.
    std::vector<int> contenders() const;
    /// The nodes with faces on a longest chain of known order, oldest first.
    std::vector<int> longestChain() const;
    /// For each of at most 64 nodes, those among them that are known to be older, as bits.
    std::vector<std::uint64_t> knownOlder(const std::vector<int>& nodes) const;

private:
    void addPhotos(const TimeEvidence& evidence, const Rows& faces);
    /// Adds a path from each of `dated` to every one whose date begins after its own has ended.
    void linkDates(std::vector<std::pair<DateRange, int>> dated);
    void linkShiftedClocks(const TimeEvidence& evidence);
    void carryDates();

    std::vector<Node> nodes_;
    std::vector<Arrow> arrows_;
    std::vector<int> photos_;
};

}  // namespace likeness::people
