#include "core/album/session/tree.h"

namespace likeness::album {

Tree::Tree(QString fileName, people::FamilyTree people)
    : fileName_(std::move(fileName)), people_(std::move(people)), children_(childrenIn(people_)) {
    byIdentity_.reserve(people_.size());
    for (int person = 0; person < size(); ++person) byIdentity_.emplace(people_[person].identity, person);
}

std::optional<int> Tree::find(const people::Identity& identity) const {
    const auto found = byIdentity_.find(identity);
    return found == byIdentity_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace likeness::album
