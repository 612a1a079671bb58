#pragma once

#include "core/explore/results/findings.h"
#include "core/teaching/words.h"

/// The theorems of Li, Li, Yi, Yao and Wang, "Flexible Aggregate Similarity Search", in our words, and our
/// own arguments for them.
namespace likeness::explore {

/// Short enough for a margin. For the exact methods it is the problem's definition.
teaching::Statement publishedClaim(Method method, const search::Query& query);

/// The theorems on an approximation, in full.
std::vector<teaching::Statement> publishedTheorems(Method method, search::Aggregate aggregate);

/// The argument for its bound, and the sample's size with the scene's numbers.
std::vector<teaching::Statement> argumentFor(Method method, const Scene& scene);

/// How many points of Q Theorem 4 or 6 asks for: "34 of 1,000". The scene must have some.
QString sampleText(const Scene& scene);

}  // namespace likeness::explore
