#pragma once

#include "core/people/timeline/person_model.h"

// What the three sources of questions about time share.
namespace likeness::people {

/// One person's best question of one kind.
struct Proposal {
    Prompt prompt;
    double gain = 0;       ///< if it is answered; its unit depends on the goal
    double questions = 1;  ///< about how many of this kind the person still needs
    bool isOptional = false;
};

/// The clearest face of a node that can be shown; or kNone.
Row faceToShow(const PersonModel& model, int node);
/// Whether the two faces make a pair that has not been asked, and are not all but the same picture.
bool isFreshPair(const TimeEvidence& evidence, Row a, Row b);
/// That, for two nodes whose order is open and that somebody might be able to tell.
bool isWorthComparing(const PersonModel& model, int a, int b);
GreaterQuestion pairOf(const TimeEvidence& evidence, Row a, Row b, bool isCheck = false);

/// The nodes to reason about jointly, in the timeline's order: all, or in a long one the least asked-about
/// with landmarks from its longest known chain.
std::vector<int> nodesToOrder(const PersonModel& model);
/// The same, with those whose years are least sure.
std::vector<int> nodesToDate(const PersonModel& model);
/// All, or in a long timeline the `top` newest with those likeliest to overtake them.
std::vector<int> nodesForNewest(const PersonModel& model, int top);

}  // namespace likeness::people
