#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "core/people/resemblance/numbers.h"
#include "core/people/values/family_tree.h"

namespace likeness::people {

/// Finds people by the hash of a text, which many may share.
class PeopleByKey {
public:
    struct Entry {
        std::uint64_t key = 0;
        int person = 0;

        auto operator<=>(const Entry&) const = default;
    };

    void add(std::string_view text, int person) { entries_.push_back({hashed(text), person}); }
    /// To be called between add() and with().
    void sort() { sortUnique(entries_); }
    std::span<const Entry> with(std::uint64_t key) const {
        const auto found = std::ranges::equal_range(entries_, key, {}, &Entry::key);
        return {found.begin(), found.end()};
    }
    std::span<const Entry> with(std::string_view text) const { return with(hashed(text)); }

private:
    std::vector<Entry> entries_;
};

/// An imported family tree, with its people found by identity and by name. It may be empty.
class TreeIndex {
public:
    explicit TreeIndex(std::shared_ptr<const FamilyTree> tree = {});

    int size() const { return countOf(*tree_); }
    const TreePerson& operator[](int person) const { return (*tree_)[person]; }
    /// kNone for an identity that the tree lacks.
    int find(const Identity& identity) const;
    /// Changes with anything that bears on whose face is whose.
    std::uint64_t fingerprint() const { return fingerprint_; }

    PeopleByKey byFullName;
    PeopleByKey byCallName;

private:
    std::shared_ptr<const FamilyTree> tree_;
    PeopleByKey byIdentity_;
    std::uint64_t fingerprint_ = 0;
};

}  // namespace likeness::people
