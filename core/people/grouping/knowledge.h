#pragma once

#include "core/people/evidence/calibration.h"
#include "core/people/evidence/constraints.h"
#include "core/people/evidence/lifespans.h"
#include "core/people/grouping/effort.h"
#include "core/people/grouping/partition.h"
#include "core/people/values/question.h"

namespace likeness::people {

/// All that is seen, stated and supposed about who is who. Grouper writes it, and the rest read it.
struct Knowledge : Looks {
    Effort effort;
    Reliability reliability;
    Constraints constraints;
    Lifespans lifespans;
    Calibration calibration;
    Partition partition;
    std::vector<int> largestGroups;

    /// What takes a pass over a group's faces to find out.
    struct Summary {
        Row core = kNone;
        Years years;
    };
    mutable std::unordered_map<int, Summary> summaries;  ///< by Partition::revision(), for the present log
    mutable std::vector<bool>
        alone;  ///< isAlone() of every face, from its first call until the log is next weighed
    Summary summaryOf(int group) const;

    /// An edit always is. An answer is unless its giver seems to answer at random.
    bool isBelieved(const Entry& entry) const {
        return !entry.asked || reliability.of(entry.answerer).isBelieved();
    }

    const FaceSet& faceSet(int group) const { return partition.faceSet(group, table, metric); }

    /// The face that this one is a copy of and goes with, unless the user has dealt with it by itself.
    Row original(Row row) const;
    /// The face that this one stays with, whatever it looks like; or kNone.
    Row leader(Row row) const;
    /// Nobody else is in the photo, but for those ignored.
    bool isAlone(Row row) const;
    /// Those of `faces` that are alone in their photos; all of them if none is.
    Rows solos(const Rows& faces) const;
    bool canShow(Row row) const {
        return !table[row].missing && !constraints.ignored(row) && original(row) == kNone;
    }

    /// A face of the block that a group is known by: the one with the latest name, or else the largest.
    Row coreOf(const Rows& faces) const;
    /// As in Constraints::name().
    int nameOf(int group) const { return constraints.name(summaryOf(group).core); }
    /// A typical face of the group's core.
    Row anchorOf(int group) const;
    /// Unnamed, seen at most twice, and only in the background or a crowd.
    bool isBystander(int group) const;
};

}  // namespace likeness::people
