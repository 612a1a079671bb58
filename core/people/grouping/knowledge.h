#pragma once

#include "core/people/evidence/calibration.h"
#include "core/people/evidence/constraints.h"
#include "core/people/grouping/partition.h"
#include "core/people/resemblance/neighbours.h"
#include "core/people/values/options.h"
#include "core/people/values/question.h"

namespace likeness::people {

/// All that is known and supposed about who is who. Grouping writes it, and the rest read it.
struct Knowledge {
    Options options;
    FaceTable table;
    Neighbours neighbours;
    Rows originals;  ///< see Neighbours::originals()
    Metric metric;
    Constraints constraints;
    Calibration calibration;
    Partition partition;
    std::vector<int> largestGroups;  ///< the largest groups: every group is compared with these

    /// Small enough to be gone through whole between two questions.
    bool isSmall() const { return table.size() <= 2500; }

    const FaceSet& faceSet(int group) const { return partition.faceSet(group, table, metric); }
    Vector whitened(Row row) const { return metric.whitened(table, row); }

    /// The face that this one is a copy of and goes with, unless the user has dealt with it by itself.
    Row original(Row row) const {
        return constraints.placed(row) || constraints.blockSize(row) > 1 || !constraints.links(row).empty()
                   ? kNone
                   : originals[row];
    }
    /// The face that this one stays with, whatever it looks like; or kNone.
    Row leader(Row row) const {
        const Row first = constraints.keptWith(row) != kNone ? constraints.keptWith(row) : original(row);
        return first != kNone && !constraints.ignored(first) ? first : kNone;
    }
    /// Nobody else is in the photo, but for those ignored.
    bool isAlone(Row row) const {
        return std::ranges::all_of(table.photoOf(row).faces, [&](Row mate) {
            return mate == row || constraints.ignored(mate) ||
                   partition.groupOf(mate) == partition.groupOf(row);
        });
    }
    /// Those of `faces` that are alone in their photos; all of them if none is.
    Rows solos(const Rows& faces) const {
        Rows alone = faces;
        std::erase_if(alone, [&](Row row) { return !isAlone(row); });
        return alone.empty() ? faces : alone;
    }
    bool canShow(Row row) const {
        return !table[row].missing && !constraints.ignored(row) && original(row) == kNone;
    }
};

}  // namespace likeness::people
