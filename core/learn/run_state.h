#pragma once

#include "core/crowd/event.h"
#include "core/crowd/truth.h"

namespace likeness::lessons {

/// How a vote stands.
struct VoteState {
    crowd::Tally tally;
    bool settled = false;
    /// Settled against the truth.
    bool wrong = false;
    bool cutShort = false;
};

struct BracketNode {
    crowd::Item item = crowd::kNoItem;
    VoteState vote;
};

/// The list at one moment, cut into intervals or heats.
struct Tier {
    struct Member {
        crowd::Item item;
        /// In an interval, how many items this one stands for; in a heat, its wins.
        int count;
        /// Linked to another item, or knocked out.
        bool gone = false;
    };
    struct Group {
        std::vector<Member> members;
        bool collapsed = false;
    };

    std::vector<Group> groups;
    bool beginsPass = false;
};

/// What an algorithm's events have built up so far: all that the pictures draw.
class RunState {
public:
    explicit RunState(int n) : votes(n), standsFor(n, 1), seats_(n) {}

    void apply(const crowd::Event& event, const crowd::Truth& truth);
    /// The level and index of the node at which two players meet.
    std::pair<int, int> meetingOf(crowd::Item a, crowd::Item b) const;

    int questions = 0;
    int wrongAnswers = 0;
    int round = 0;

    /// The tournament in play, from the leaves up.
    std::vector<std::vector<BracketNode>> bracket;
    crowd::Plan plan;
    crowd::Items ranking;

    /// The list being swept, and each item's vote against the pivot. The pivot comes first; between two
    /// sweeps its place holds kNoItem.
    crowd::Items list;
    std::vector<VoteState> votes;
    crowd::VoteRule rule;
    std::vector<crowd::Items> clusters;
    /// Each cluster's greatest items, where it played a tournament.
    std::vector<crowd::Items> tops;

    std::vector<Tier> tiers;
    std::vector<int> standsFor;

private:
    /// An item's leaf, or its group and position in the last tier.
    struct Seat {
        int group = 0;
        int index = 0;
    };

    void take(const crowd::Answered& event, const crowd::Truth& truth);
    void take(const crowd::Answered& /*event*/) {}
    void take(const crowd::TournamentDrawn& event);
    void take(const crowd::PlanRevised& event) { plan = event.plan; }
    void take(const crowd::NodeFilled& event);
    void take(const crowd::WinnerTaken& event);
    void take(const crowd::HeatsDrawn& event);
    void take(const crowd::HeatsDecided& event);
    void take(const crowd::SweepBegan& event);
    void take(const crowd::ClusterFormed& event);
    void take(const crowd::PassBegan& event);
    void take(const crowd::IntervalsHalved& event) { addTier(event.intervals, standsFor); }
    void take(const crowd::Collapsed& event);

    /// `item` takes the place of `holder`, who moves to the one that `item` had, if any.
    void overtake(crowd::Item item, crowd::Item holder);
    void addTier(const std::vector<crowd::Items>& groups, const std::vector<int>& counts);
    Tier::Member& memberOf(crowd::Item item);

    std::vector<Seat> seats_;
};

}  // namespace likeness::lessons
