#pragma once

#include <QStringList>

#include <memory>
#include <unordered_map>

#include "core/people/values/family_tree.h"

namespace likeness::album {

/// Somebody of an imported tree, with all that tells them in a later export.
struct TreeEntry : people::TreePerson {
    std::string uid = {};  ///< see gedcom::Individual
};
using TreeEntries = std::vector<TreeEntry>;

/// The imported family tree, indexed. It never changes, so any thread may read it.
class Tree {
public:
    Tree() = default;
    Tree(QString fileName, people::FamilyTree people);
    Tree(const Tree&) = delete;

    /// Of the file that it came from; empty where there is no tree.
    const QString& fileName() const { return fileName_; }
    const people::FamilyTree& people() const { return people_; }
    int size() const { return static_cast<int>(people_.size()); }
    const std::vector<int>& childrenOf(int person) const { return children_[person]; }
    std::optional<int> find(const people::Identity& identity) const;

private:
    QString fileName_;
    people::FamilyTree people_;
    std::vector<std::vector<int>> children_;
    std::unordered_map<std::string_view, int> byIdentity_;
};

/// For each person, the places of their children.
template <class People>
std::vector<std::vector<int>> childrenIn(const People& people) {
    std::vector<std::vector<int>> children(people.size());
    for (int child = 0; child < std::ssize(people); ++child)
        for (const int parent : people[child].parents) children[parent].push_back(child);
    return children;
}

}  // namespace likeness::album
