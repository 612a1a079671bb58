#pragma once

#include "core/crowd/session.h"

namespace likeness::crowd {

/// n(n − 1)/2, and at least 1: the most type decisions that Algorithm 2 can make.
double pairsAmong(int n);

/// Groups `list` by type with at most n·J decisions for J types, each by `rule`.
///
/// Algorithm 2 of Davidson, Khanna, Milo and Roy: the first item sweeps the list, and leaves it together
/// with its matches. Each group starts with that item.
Task<std::vector<Items>> clusterBySweeps(Session& session, Items list, VoteRule rule);

/// The k greatest of each type, the greatest first; wrong with probability at most `delta`.
///
/// One pass of Algorithm 2, in which each cluster plays its tournament as it leaves the list. The type
/// questions get half of `delta`, and the tournaments share the rest by size.
Task<std::vector<Items>> topOfEachCluster(Session& session, Items list, int k, double delta);

}  // namespace likeness::crowd
