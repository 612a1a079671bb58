#pragma once

#include "core/crowd/session.h"

namespace likeness::crowd {

/// Reorders `items` so that position `rank` holds the item of that rank from below, with the lesser ones
/// before it and the greater after; right if every vote is, and a permutation whatever the answers.
///
/// Quickselect with each comparison decided by `rule`. The pivot is selected from a sample of √n, after
/// Floyd and Rivest, which brings a median from 3.4 comparisons an item towards 1.5.
Task<Items> selectRank(Session& session, Items items, int rank, VoteRule rule);

}  // namespace likeness::crowd
