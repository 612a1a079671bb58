#pragma once

#include "core/people/timeline/believed_dates.h"

namespace likeness::people {

/// Refutes dates and overrules comparisons until no chain of comparisons runs against the dates. `order` must
/// run in no circle. A date from a file yields to a comparison; between a comparison and a date that somebody
/// gave, see docs/ordering.md. Returns the disputes in which such a date took part.
std::vector<Contradiction> settleDisputes(StatedOrder& order, BelievedDates& dates, const FaceTable& table,
                                          const StatedDates& stated, const TimelineOptions& options);

}  // namespace likeness::people
