#pragma once

#include <climits>
#include <unordered_map>

#include "core/people/evidence/calibration.h"
#include "core/people/evidence/constraints.h"
#include "core/people/evidence/stated_dates.h"
#include "core/people/grouping/circumstances.h"
#include "core/people/grouping/work_queue.h"
#include "core/people/values/question.h"

namespace likeness::people {

/// The stated years of some faces' photos, and of their person's life. Nobody is in a photo before their
/// birth, which is what tells siblings apart as babies.
struct StatedYears {
    int firstPhoto = INT_MAX;  ///< one of the photos is from this year or before
    int lastPhoto = INT_MIN;   ///< one is from this year or after
    int born = INT_MIN;        ///< at the earliest
    int died = INT_MAX;        ///< at the latest

    /// Whether one of these photos lies outside the other's life.
    bool fallOutside(const StatedYears& life) const {
        return firstPhoto < life.born || lastPhoto > life.died;
    }
};

/// All that is seen, stated and supposed about who is who. Grouper writes it, and the rest read it.
struct FamilyModel : Resemblance {
    Budget budget;
    TreeIndex tree;
    Log log;
    Belief belief;
    Constraints constraints;
    StatedDates dates;
    Calibration calibration;
    WrittenNames written;
    Partition partition;
    Circumstances circumstances;
    std::vector<int> largestGroups;  ///< once Grouper has returned, none is empty

    /// Takes in a log, and leaves the groups alone.
    void weigh(Log statements);

    const FaceSet& faceSet(int group) const { return partition.faceSet(group, table, metric); }
    /// The face that this one stays with, whatever it looks like; or kNone.
    Row leader(Row row) const;
    /// Those of `faces` with nobody else in their photos, but for the ignored; all of them if none is so.
    Rows solos(const Rows& faces) const;
    bool canShow(Row row) const {
        return !table[row].missing && !constraints.ignored(row) && constraints.copyOf(row) == kNone;
    }
    std::optional<int> statedAgeOf(Row row) const {
        const int said = dates.ageStatement(table[row].id);
        return said == kNone ? std::nullopt : log[said].as<StatedAge>()->years;
    }
    /// Whether a statement, and not only resemblance, puts the face with its group's person.
    bool isConfirmed(Row row) const;

    /// A face of the block that a group is known by: the one with the latest name, or else one with a birth,
    /// or else the largest.
    Row coreOf(const Rows& faces) const;
    StatedYears yearsOf(const Rows& faces, Row core) const;
    /// The same for a whole group. Each takes a pass over its faces, so it is remembered.
    Row coreOf(int group) const;
    StatedYears yearsOf(int group) const;
    /// As in Constraints::name() and life().
    int nameOf(int group) const { return constraints.name(coreOf(group)); }
    const Life* lifeOf(int group) const { return constraints.life(coreOf(group)); }
    /// Whom a group without a stated name is taken for; or null.
    const WrittenNames::Bearer* guessedPersonOf(int group) const {
        const int bearer = circumstances.nameOf(*this, group).bearer;
        return bearer == kNone ? nullptr : &written[bearer];
    }
    /// The stated birth, or else that of the person whom the group is taken for.
    std::optional<DateRange> likelyBirthOf(int group) const;
    /// A typical face of the group's core.
    Row anchorOf(int group) const;
    /// Unnamed, seen at most twice, and only in the background.
    bool isBystander(int group) const;

private:
    // By Partition::revision()
    mutable std::unordered_map<int, Row> cores_;
    mutable std::unordered_map<int, StatedYears> years_;
};

}  // namespace likeness::people
