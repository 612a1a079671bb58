#pragma once

#include "core/crowd/session.h"

namespace likeness::crowd {

struct CorrelatedRules {
    VoteRule type;
    VoteRule value;
    /// What each decision may risk.
    double typeRisk = 0;
    double valueRisk = 0;
};

/// The type votes share δ. A wrong value vote costs questions but never the result, so each may risk δ/n.
CorrelatedRules correlatedRules(const Settings& settings);

/// Groups `list` by type; wrong with probability at most δ, however types and values are related. Where each
/// of J types is one run of values it makes O(n log J + J²) decisions.
///
/// Algorithm 3 of Davidson, Khanna, Milo and Roy halves intervals at their median, and collapses those of one
/// type. That links only runs of a type, so we add a last step: the survivors are joined by type questions,
/// first with their neighbours in value and then by Algorithm 2.
Task<std::vector<Items>> clusterCorrelated(Session& session, Items list);

}  // namespace likeness::crowd
