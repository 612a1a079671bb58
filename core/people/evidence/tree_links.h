#pragma once

#include "core/people/evidence/person_records.h"

namespace likeness::people {

/// Who each record is in the tree, as a place in it, or kNone.
///
/// The user's latest link holds. Otherwise a record is the person whose identity it has, or else the one
/// person who bears its name in full with no date against it. Nobody in the tree is two records.
std::vector<int> linkToTree(const PersonRecords& records, const TreeIndex& tree, const FaceTable& table,
                            Log log);

}  // namespace likeness::people
