#include "core/people/evidence/tree_index.h"

#include "core/people/resemblance/face_table.h"

namespace likeness::people {

TreeIndex::TreeIndex(std::shared_ptr<const FamilyTree> tree)
    : tree_(tree ? std::move(tree) : std::make_shared<const FamilyTree>()) {
    for (int person = 0; person < size(); ++person) {
        const TreePerson& each = (*this)[person];
        byIdentity_.add(each.identity, person);
        for (const std::string& name : each.foldedNames) byFullName.add(name, person);
        for (const std::string& name : each.callNames) byCallName.add(name, person);
        fingerprint_ =
            hashed(fingerprint_ + each.foldedNames.size() + each.callNames.size(), hashed(each.name));
        for (const auto& date : {each.born, each.died})
            fingerprint_ = hashed(fingerprint_, date ? date->from : 0);
    }
    for (PeopleByKey* index : {&byIdentity_, &byFullName, &byCallName}) index->sort();
}

int TreeIndex::find(const Identity& identity) const {
    const auto found = byIdentity_.with(identity);
    return found.empty() ? kNone : found.front().person;
}

}  // namespace likeness::people
