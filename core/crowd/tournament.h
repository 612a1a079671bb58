#pragma once

#include "core/crowd/session.h"

namespace likeness::crowd {

/// The k greatest of `items`, the greatest first; wrong with probability at most `delta`.
///
/// Algorithm 1 of Davidson, Khanna, Milo and Roy, "Using the Crowd for Top-k and Group-by Queries": a
/// knockout in random order that asks once in the lower log X levels and votes above them. Our addition for
/// k > 1 replays the path of each winner, as a tournament sort does: about n + k·log₂ n matches in all.
///
/// Where the session has a budget, that sets the votes in place of `delta`. A budget too small for one
/// question a match is spent on as many random items as it covers. What is left at the end goes to recheck().
Task<Items> tournament(Session& session, Items items, int k, double delta);

}  // namespace likeness::crowd
