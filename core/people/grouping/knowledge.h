#pragma once

#include "core/people/engine.h"
#include "core/people/grouping/calibration.h"
#include "core/people/grouping/ledger.h"
#include "core/people/grouping/partition.h"
#include "core/people/model/neighbours.h"

namespace likeness::people {

/// All that is known and supposed about who is who. Grouping writes it, and the rest read it.
struct Knowledge {
    Options options;
    Roster roster;
    Neighbours neighbours;
    Rows originals;  ///< see Neighbours::originals()
    Metric metric;
    Ledger ledger;
    Calibration calibration;
    Partition partition;
    std::vector<int> regulars;  ///< the largest groups: every group is compared with these

    /// Small enough to be gone through whole between two questions.
    bool isSmall() const { return roster.size() <= 2500; }

    const Side& side(int group) const { return partition.side(group, roster, metric); }
    Vector white(Row row) const { return metric.white(roster, row); }

    /// The face that this one is a copy of and goes with, unless the user has dealt with it by itself.
    Row original(Row row) const {
        return ledger.placed(row) || ledger.blockSize(row) > 1 || !ledger.links(row).empty() ? kNone
                                                                                             : originals[row];
    }
    /// The face that this one stays with, whatever it looks like; or kNone.
    Row leader(Row row) const {
        const Row first = ledger.keeper(row) != kNone ? ledger.keeper(row) : original(row);
        return first != kNone && !ledger.ignored(first) ? first : kNone;
    }
    /// Nobody else is in the photo, but for those ignored.
    bool isAlone(Row row) const {
        return std::ranges::all_of(roster.photoOf(row).faces, [&](Row mate) {
            return mate == row || ledger.ignored(mate) || partition.groupOf(mate) == partition.groupOf(row);
        });
    }
    /// Those of `faces` that are alone in their photos; all of them if none is.
    Rows solos(const Rows& faces) const {
        Rows alone = faces;
        std::erase_if(alone, [&](Row row) { return !isAlone(row); });
        return alone.empty() ? faces : alone;
    }
    bool canShow(Row row) const {
        return !roster[row].missing && !ledger.ignored(row) && original(row) == kNone;
    }
};

}  // namespace likeness::people
