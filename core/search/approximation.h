#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/search/aggregate.h"
#include "core/search/enclosing_ball.h"
#include "core/search/index.h"

/// The approximations of Li, Li, Yi, Yao and Wang, "Flexible Aggregate Similarity Search". Each picks a few
/// targets, looks up the point of P nearest to each, and keeps the best of those. With neighbours that are at
/// most β times too far, the answer is within this factor of the optimum:
///
///   AMAX1  the centre of Q's enclosing ball                     √(1 + β²)     Theorem 1
///   ASUM1  Q's geometric median                                 3β            Theorem 2
///   ASUM   each point of Q                                      β + 2         Theorem 3
///   AMAX   the centre of the ball around each q's k nearest     (1 + 2√2)β    Theorem 5
///
/// All four hold with weights: the median is weighted, a sample is drawn in proportion to the weights, and a
/// point of weight 0 takes no part.
namespace likeness::search {

enum class Approximation { Amax1, Asum1, Asum, Amax };

/// "AMAX1" and so on.
std::string_view nameOf(Approximation method);

/// Which points of Q ASUM and AMAX start from.
enum class Sampling {
    All,
    /// As many as Theorem 4 (sum) or 6 (max) asks for: the bound holds with probability 1 − λ.
    Theorem,
    /// ⌈1/φ⌉ of them, with no guarantee.
    InversePhi,
};

struct ApproximationOptions {
    /// Anything but All runs ASUM or AMAX, also at φ = 1.
    Sampling sampling = Sampling::All;
    /// Runs ASUM or AMAX at φ = 1 too, in place of ASUM1 or AMAX1.
    bool alwaysFlexible = false;
    /// Theorem 4's ε, which is added to the bound, and the chance λ of missing it. Both lie in (0, 1).
    double epsilon = 0.5;
    double lambda = 0.1;
    /// β ≥ 1: a neighbour may be this many times as far as the nearest.
    double beta = 1;
    std::uint64_t seed = 1;
    /// Whether to fill ApproximationResult::candidates.
    bool trace = false;
    std::stop_token stop = {};
};

/// One step of an approximation.
struct Candidate {
    /// The row of Q that it starts from; none in ASUM1 and AMAX1.
    std::optional<std::size_t> source;
    /// The rows of Q that the target stands for: all of them, the source's k nearest (AMAX), or the source.
    std::vector<std::size_t> subset;
    /// The ball around `subset`, in AMAX1 and AMAX. Its support counts rows of Q.
    std::optional<Ball> ball;
    /// The place whose nearest neighbour is looked up.
    std::vector<double> target;
    /// That neighbour.
    Answer answer;
    /// Whether it beats every earlier candidate.
    bool improves = false;
};

struct ApproximationResult {
    Approximation method = Approximation::Asum1;
    Answer answer;
    /// The answer's value is at most this many times the optimum. None where nothing is promised.
    std::optional<double> bound;
    /// The probability that the bound holds: below 1 only for a sample.
    double confidence = 1;
    std::size_t nearestNeighbourCalls = 0;
    std::vector<Candidate> candidates;
};

/// Throws std::invalid_argument (see requireQuery, and for options out of range) and Cancelled.
ApproximationResult approximate(const Index& index, const Query& query,
                                const ApproximationOptions& options = {});

/// The places whose nearest neighbours approximate() looks up, in its order. They do not depend on P.
PointSet approximationTargets(const Query& query, Metric metric, const ApproximationOptions& options = {});

/// How many points of Q ASUM or AMAX starts from.
std::size_t sampleSize(const Query& query, const ApproximationOptions& options);
/// Those points' rows.
std::vector<std::size_t> sampleSources(const Query& query, const ApproximationOptions& options);

}  // namespace likeness::search
