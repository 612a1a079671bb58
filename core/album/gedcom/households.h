#pragma once

#include "core/album/gedcom/corrections.h"

namespace likeness::gedcom {

/// Who is in a FAM record.
struct Household {
    std::string id;  ///< empty for a new one
    std::set<int> partners = {};
    std::set<int> children = {};
};

/// Moves as few people as will give everybody the corrected parents and partners. New households go last.
void rehouse(std::vector<Household>& households, const Corrections& corrections);

}  // namespace likeness::gedcom
