#pragma once

#include "core/crowd/session.h"

namespace likeness::crowd {

/// Spends the rest of the session's budget on the votes that `ranking` rests on, and returns it corrected.
/// `beatenBy` holds, for each item, the winner of the last match that it lost, or kNoItem if it never played.
///
/// Each pass asks for a lead of one more, and every vote goes on from its earlier tally. Each ranked item
/// challenges the one above it. Then each item that lost to a ranked one, or never played, challenges the
/// last place. It ends with the budget, or once the lead makes the risk negligible. This method is ours.
Task<Items> recheck(Session& session, Items ranking, Items beatenBy);

}  // namespace likeness::crowd
