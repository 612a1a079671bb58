#pragma once

#include "core/people/evidence/written_names.h"
#include "core/people/grouping/eras.h"

namespace likeness::people {

/// Who some faces probably are. What the chances leave of 1 is anybody else.
struct NameGuess {
    int bearer = kNone;  ///< see WrittenNames
    float chance = 0;
};
using NameGuesses = std::vector<NameGuess>;

/// The log odds that two sets' guesses add to their being one person.
float logOddsOfOneName(const NameGuesses& a, const NameGuesses& b);

/// Works out which face is whose from the names beside all the photos together.
///
/// A name belongs to at most one face of its photo, so a face that is probably Ada leaves "Bo" to the others.
/// That matching is solved by belief propagation, with the groups tying the photos together.
class NameMatcher {
public:
    void reset(int photos) { claims_.assign(photos, {}); }
    void grow(int photos) { claims_.resize(photos); }

    /// The likeliest first. `birth` is what the faces show, as in Eras.
    NameGuesses guess(const FamilyModel& family, const Rows& faces, const Normal& birth) const;
    /// The same for a group's sample, whose faces then claim their photos' names accordingly. `stated` is the
    /// bearer that a statement makes of the group, or kNone.
    NameGuesses claim(const FamilyModel& family, const Rows& sample, const Normal& birth, int stated);

private:
    class Tally;

    /// How strongly each face of a photo claims each of its names, face by face.
    struct Claims {
        std::uint64_t mentionsHash = 0;
        std::vector<float> odds;
    };

    /// The share of each of the photo's names that the other faces leave to this one.
    void leftFor(const FamilyModel& family, Row face, std::vector<float>& shares) const;

    std::vector<Claims> claims_;
};

}  // namespace likeness::people
