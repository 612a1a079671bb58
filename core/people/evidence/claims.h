#pragma once

#include <vector>

#include "core/people/resemblance/numbers.h"

namespace likeness::people {

/// That two nodes are, or are not, one person.
struct Claim {
    int a = 0;
    int b = 0;
    bool same = false;
    bool firm = false;  ///< an edit, not an answer
    float weight = 0;   ///< of an answer: the log odds that it is right
    int statement = 0;
    bool overruled = false;
};

/// Indices of claims that contradict each other: a chain of "same", then the "different" that closes it.
using Loop = std::vector<int>;

/// Overrules claims, given oldest first, until the rest agree, and joins `sets` by those.
///
/// An edit gives way only to a later edit. Where answers put two nodes both together and apart, the lighter
/// of these gives way: the minimum cut between the nodes, or the "different" answers across that cut. A draw
/// keeps them apart. Returns the contradictions that no later edit has settled.
std::vector<Loop> settleClaims(std::vector<Claim>& claims, Sets& sets);

}  // namespace likeness::people
