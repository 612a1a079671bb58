#pragma once

#include "core/learn/scene.h"
#include "core/teaching/words.h"

/// What Davidson, Khanna, Milo and Roy state in "Using the Crowd for Top-k and Group-by Queries", in our
/// words.
namespace likeness::lessons {

/// The one result that a run of these settings is an instance of, short enough for a margin.
teaching::Statement publishedClaim(const Scene& scene);

/// The lesson's results in full.
std::vector<teaching::Statement> publishedResults(Lesson lesson);

/// The query that the algorithms answer, as marked text.
QString publishedQuery();

}  // namespace likeness::lessons
