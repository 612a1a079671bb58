#pragma once

#include <optional>

#include "core/search/aggregate.h"

/// An index of millions of points takes far longer to build than a few queries take to answer. These say how
/// much of one is worth building.
namespace likeness::search {

/// The rows that may be among the `top` answers of any of the queries, ascending, from one pass over the
/// points. Searching them alone gives the same answers. None where that would not pay: for few points, very
/// many queries, or any dimension but 2. Throws std::invalid_argument (see requirePoints and requireQuery).
std::optional<std::vector<std::size_t>> sieve(const PointSet& points, std::span<const Query> queries,
                                              Metric metric = Metric::Euclidean, std::size_t top = 1,
                                              double apart = 0);

/// Whether building an index and searching it is likely to be quicker than brute force on `threads` threads,
/// which measures each point against `members` query points in all.
bool repaysIndex(std::size_t members, unsigned threads);

}  // namespace likeness::search
