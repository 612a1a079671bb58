#pragma once

#include "core/people/grouping/name_matcher.h"

namespace likeness::people {

/// What speaks of who is who apart from looks: the names beside a photo, how old somebody is in which year,
/// and who else is in the picture. It is evidence, and confirms nothing.
class Circumstances {
public:
    /// What these say of the person of some faces.
    struct Traits {
        Normal birth = Eras::kUnknown;
        NameGuesses names;
        bool isNameStated = false;
        std::vector<int> company;  ///< the group of each of the others in their photos, in order

        bool isEmpty() const { return !Eras::isKnown(birth) && names.empty() && company.empty(); }
    };

    /// Works everything out afresh from the present groups.
    void update(const FamilyModel& family);
    /// In a large library, a group at a time is brought up to date instead.
    void update(const FamilyModel& family, int group);
    /// To be called when the log has been weighed, or faces have come.
    void forget(const FamilyModel& family);

    /// `faces` are of one group, and a sample will do.
    Traits traitsOf(const FamilyModel& family, const Rows& faces) const;
    /// Valid until the next update.
    const Traits& traitsOf(const FamilyModel& family, int group) const;
    /// The log odds that they add to two sets' being one person.
    float logOddsOfOne(const FamilyModel& family, const Traits& a, const Traits& b) const;

    /// Whom the face's group was taken for at its last update. Another group may have a better claim.
    NameGuess guessAt(Row face) const { return guesses_[face]; }
    /// Whom a group without a stated name is shown as. No two groups are shown as one person.
    NameGuess nameOf(const FamilyModel& family, int group) const;
    const Eras& eras() const { return eras_; }

private:
    Traits traitsOf(const FamilyModel& family, const Rows& faces, Row core) const;

    Eras eras_;
    NameMatcher matcher_;
    std::vector<NameGuess> guesses_;
    bool isReady_ = false;
    mutable std::unordered_map<int, Traits> traits_;  ///< by Partition::revision()
    mutable std::optional<std::unordered_map<int, Row>>
        owners_;  ///< a face of the group that has each bearer
};

}  // namespace likeness::people
