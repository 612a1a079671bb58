#pragma once

#include <unordered_set>

#include "core/people/evidence/normal.h"
#include "core/people/grouping/partition.h"

namespace likeness::people {

struct FamilyModel;

/// When the person of some faces was born, going by the faces' ages and the years of their photos. Faces that
/// point to different births are different people, however alike: a mother and her daughter, each at five.
///
/// An undated photo has its year from the others in it, by belief propagation. That is rougher than
/// YearEstimate, but it can be asked of any set of faces, and leaves out what the set itself has contributed.
class Eras {
public:
    /// Of no use as evidence.
    static constexpr Normal kUnknown{0, 1e9};
    static bool isKnown(const Normal& year) { return year.variance < kUnknown.variance; }

    /// Forgets what the groups have passed to their photos, and tests the cameras' dates against them.
    void reset(const FamilyModel& family);
    /// Passes a group's birth on to its photos. `given` is what is known of it from elsewhere.
    void spread(const FamilyModel& family, int group, const Rows& sample, const Normal& given);
    /// Follows a round of spread(). If nothing has dated anything, years count from the largest group's
    /// birth.
    void endRound(const FamilyModel& family);
    void grow(int faces) { years_.resize(faces, kUnknown); }

    Normal birthOf(const FamilyModel& family, const Rows& faces) const;
    /// The log odds that two such births add to their being one person's.
    float logOddsOfOne(const Normal& a, const Normal& b) const;
    /// How much likelier than anybody a person of these dates is to have the faces.
    float fitOf(const Normal& birth, float oldestAge, const std::optional<DateRange>& born,
                const std::optional<DateRange>& died) const;

private:
    Normal birthShownBy(const FamilyModel& family, Row face) const;
    void testCameras(const FamilyModel& family);

    std::vector<Normal> years_;  ///< for each face, of its photo by its person's birth
    std::unordered_set<std::uint64_t> believedCameras_;
    Row origin_ = kNone;  ///< a face of the group from whose birth years count, where none is known
    double varianceOfBirths_ = 0;
    std::vector<double> birthsOfRound_;
};

}  // namespace likeness::people
