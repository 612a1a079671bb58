#pragma once

#include <functional>
#include <variant>

#include "core/crowd/plan.h"
#include "core/crowd/question.h"

/// What an algorithm reports as it goes: enough to draw and to narrate it.
namespace likeness::crowd {

struct Answered {
    Question question;
    Answer answer;
    /// Whether this answer ended the vote.
    bool settled;
    /// Of this vote, with this answer.
    Tally tally;
    /// The answer is the majority of a show of hands, all of which are in `tally`.
    bool showOfHands = false;
    /// The budget ended the vote before its rule did.
    bool cutShort = false;
};

// Tournaments. Level 0 holds the leaves; node i of a level plays off nodes 2i and 2i + 1 of the one below.
struct TournamentDrawn {
    Items leaves;
    Plan plan;
};
/// A budget is planned anew before each level.
struct PlanRevised {
    Plan plan;
};
/// By a match or a bye; kNoItem where no item is left below.
struct NodeFilled {
    int level;
    int index;
    Item item;
};
/// `place` counts from 0.
struct WinnerTaken {
    Item item;
    int place;
};

// Few rounds.
struct HeatsDrawn {
    std::vector<Items> heats;
    VoteRule rule;
    /// The winner of each pair that an earlier round decided, and that is not asked again.
    Items earlierWinners{};
};
struct HeatsDecided {
    Items survivors;
};

// Algorithm 2. The pivot is the first of the list.
struct SweepBegan {
    Items list;
    VoteRule rule;
};
struct ClusterFormed {
    Items members;
};

// Algorithm 3.
struct PassBegan {
    Items list;
};
/// Every interval of two or more items was split. The intervals rise in value.
struct IntervalsHalved {
    std::vector<Items> intervals;
};
/// The items share a type. All but the first are linked to it and leave the list.
struct Collapsed {
    Items items;
};

using Event = std::variant<Answered, TournamentDrawn, PlanRevised, NodeFilled, WinnerTaken, HeatsDrawn,
                           HeatsDecided, SweepBegan, ClusterFormed, PassBegan, IntervalsHalved, Collapsed>;
using Observer = std::function<void(const Event&)>;

}  // namespace likeness::crowd
