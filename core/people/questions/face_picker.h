#pragma once

#include "core/people/grouping/family_model.h"

namespace likeness::people {

/// Picks the faces to show to one answerer: typical, clear ones that they are likely to know.
class FacePicker {
public:
    struct Pick {
        Row row = kNone;
        float merit = 0;
        float recognition = 0;
    };

    /// `taken` are before other answerers.
    FacePicker(const FamilyModel& model, const std::string& name, const std::vector<FaceId>& taken);

    /// The chance that they know the face; 0 for one that must not be shown.
    float recognition(Row row) const;
    /// Those of `faces` that can speak for the set, the best first. A face that has already been set against
    /// one of `opposite` ranks lower.
    std::vector<Pick> picksOf(const Rows& faces, const Rows& opposite = {}) const;
    /// A group's sample, with the confirmed faces that it may have missed.
    Rows sampleOf(int group) const;
    /// Two faces are shown together only once, and never from one photo.
    bool canPair(Row a, Row b) const;
    bool hasNamed(Row row) const {
        return answerer.wasAskedWho(row) && family.constraints.name(row) != kNone;
    }
    bool anyTaken(const Rows& faces) const;
    bool othersAreAnswering() const { return !taken_.empty(); }
    /// Whether they have said yes or no to a face of one set against a face of the other.
    bool hasCompared(const Rows& these, const Rows& those) const;
    bool isTakenGroup(int group) const { return takenGroups_.contains(group); }

    const FamilyModel& family;
    const AnswererModel& answerer;

private:
    std::unordered_set<Row> taken_;
    std::unordered_set<int> takenGroups_;
};

/// Everybody who has a name, under each of their names. It includes those who have no face now.
std::vector<NamedPerson> namedPeople(const FamilyModel& family);

/// The groups that have a name, in order.
std::vector<int> namedGroups(const FamilyModel& family);

/// The bearer whom writings make of a face without a stated name, or kNone; and where this face's own photo
/// says so.
std::pair<int, WrittenIn> writtenNameOf(const FamilyModel& family, Row face);

/// With the few people that the face may be.
WhoQuestion whoQuestionOn(const FamilyModel& family, Row face);

}  // namespace likeness::people
