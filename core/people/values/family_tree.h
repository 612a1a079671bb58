#pragma once

#include "core/people/values/statement.h"

namespace likeness::people {

enum class Sex : std::uint8_t { Unknown, Female, Male };

/// Somebody in an imported family tree. Most have no photo.
struct TreePerson {
    Identity identity;   ///< the same in every later export of the tree, whatever its ids
    std::string treeId;  ///< the record's in the present file, without its at signs
    std::string name;
    std::vector<std::string> otherNames = {};  ///< nicknames and married names, in full
    /// Every full name that they go by, or went by in an earlier export, folded as in Naming::folded. The
    /// first is `name`.
    std::vector<std::string> foldedNames = {};
    /// The single words that they are called by, folded: the first given name, then nicknames.
    std::vector<std::string> callNames = {};
    Sex sex = Sex::Unknown;
    std::optional<DateRange> born = {};
    std::optional<DateRange> died = {};
    std::vector<int> parents = {};  ///< places in the tree, which has no cycle of ancestry
    std::vector<int> partners = {};
    std::vector<int> spouses = {};  ///< the partners with whom a marriage is recorded

    bool operator==(const TreePerson&) const = default;
};

/// Folded. Unlike a given name, one of them alone is enough to mean the person.
inline std::span<const std::string> nicknamesOf(const TreePerson& person) {
    return std::span(person.callNames).subspan(person.callNames.empty() ? 0 : 1);
}

using FamilyTree = std::vector<TreePerson>;

}  // namespace likeness::people
