#pragma once

#include "core/people/grouping/rivals.h"

namespace likeness::people {

/// A matter that one question could settle: whether two sets of faces are one person.
struct Hypothesis {
    Rows these;
    Rows those;
    Forecast forecast;
    float gain = 0;  ///< the expected improvement of the result, in faces
};

/// A change that resemblance is sure enough of to make unasked.
struct Amendment {
    Rows faces;
    int into = kNone;  ///< kNone: a group of their own
};

struct Review {
    std::vector<Hypothesis> hypotheses;  ///< those worth asking, the best first
    std::optional<Amendment> amendment;
};

/// Weighs joining the group to each of its rivals, and cutting it at each of its seams. Both are one kind of
/// matter, with log odds of resemblance, less the competition of other people, plus the answers across it.
///
/// A join is normally left to the smaller of the two groups; `forItsOwnSake` takes in the smaller ones too.
Review review(const Knowledge& known, int group, bool forItsOwnSake = false);

/// The least gain that is worth a question. It rises slowly with the library.
float leastGain(const Knowledge& known);

/// About how many questions these hypotheses will come to.
float likelyAsked(std::span<const Hypothesis> hypotheses);

/// The question on a hypothesis that a person can judge best and that says most about the two sets: typical,
/// clear faces that resemble each other, never shown together before. Nothing if there is no such pair.
std::optional<Question> questionOn(const Knowledge& known, const Hypothesis& hypothesis);

/// The faces that may be the group's person, with their probabilities, the likeliest first.
std::vector<Candidate> candidatesFor(const Knowledge& known, int group, int most);

/// A typical face of the group's largest block.
Row anchorOf(const Knowledge& known, int group);

/// A few of `faces` to show beside `shown`.
std::vector<FaceId> glimpseOf(const Knowledge& known, const Rows& faces, Row shown);

}  // namespace likeness::people
