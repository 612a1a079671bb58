#pragma once

#include "core/crowd/session.h"

namespace likeness::crowd {

/// One round of heats: `players` are dealt evenly into `heats` groups.
struct HeatStage {
    int players;
    int heats;
    std::int64_t pairs;
};

std::vector<HeatStage> planHeats(int n, int k, int rounds);
/// The most matches that the top k must win between them, and at least 1.
double matchesToWin(const std::vector<HeatStage>& stages, int k);
/// The majority that keeps all the matches that the top k must win within `delta`.
VoteRule heatRule(const std::vector<HeatStage>& stages, int k, double delta, const ErrorModel& error);

/// The k greatest of `items`, the greatest first, within `rounds` rounds; wrong with probability at most
/// `delta`.
///
/// Each round compares all against all within heats, by a fixed majority asked at once, and each heat's best
/// k go on. The heats grow as the field shrinks, so that the rounds cost about the same: for the maximum,
/// about n^(1 + 1/(2^rounds − 1)) pairs each. The paper leaves rounds as future work; this method is ours.
Task<Items> playHeats(Session& session, Items items, int k, double delta, int rounds);

}  // namespace likeness::crowd
