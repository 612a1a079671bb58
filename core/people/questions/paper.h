#pragma once

#include "core/people/grouping/knowledge.h"

// The published algorithms of core/crowd as they stand, for an answerer who is never wrong. Each call runs
// one from the start with the log for its crowd, up to the first question that the log leaves open.
namespace likeness::people {

/// Clustering: each face in turn is compared with all that are not yet in a group.
/// With `focus`, the first to be compared is a face of that group, and it is the only one.
std::optional<Question> nextOfClustering(const Knowledge& known, std::optional<int> focus,
                                         const std::string& answerer);

/// A tournament for the `top` newest faces of each of `groups` in turn, and another among those alone in
/// their photos. 0 sorts them all.
std::optional<Question> nextOfTournaments(const Knowledge& known, const std::vector<Entry>& log,
                                          const std::vector<int>& groups, int top);

}  // namespace likeness::people
