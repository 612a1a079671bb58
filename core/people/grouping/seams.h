#pragma once

#include "core/people/grouping/group_sample.h"
#include "core/people/grouping/rivals.h"

namespace likeness::people {

/// The places where a group might be two people, and what holds it together there.
class Seams {
public:
    using Mask = GroupSample::Mask;

    Seams(const FamilyModel& family, int group);

    /// The answers between the two sides of a cut.
    Relation across(Mask cut) const;
    /// Whether an edit listed faces of both sides as one person.
    bool isKeptAcross(Mask cut) const;

    GroupSample sample;
    std::vector<Mask> cuts;  ///< each as its lighter side

private:
    void collectAnswers(const FamilyModel& family, int group);

    std::vector<Mask> blocks_;
    std::vector<Mask> kept_;
    std::vector<std::pair<Mask, Constraints::Link>> answers_;
    std::vector<std::pair<Mask, float>> namings_;
};

}  // namespace likeness::people
