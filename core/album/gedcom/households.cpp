#include "core/album/gedcom/households.h"

#include <algorithm>

namespace likeness::gedcom {
namespace {

class Rehousing {
public:
    Rehousing(std::vector<Household>& households, const Corrections& corrections) : households_(households) {
        for (const auto& [person, correction] : corrections) {
            if (!correction.parents.empty()) parents_[person];
            for (const auto& [partner, holds] : correction.partners)
                (holds ? joined_ : parted_).insert({person, partner});
        }
        for (const Household& household : households)
            if (parted_.contains(household.partners))
                for (const int child : household.children) parents_[child];
        for (std::size_t index = 0; index < households.size(); ++index)
            for (const int child : households[index].children)
                if (const auto moving = parents_.find(child); moving != parents_.end()) {
                    moving->second.insert(households[index].partners.begin(),
                                          households[index].partners.end());
                    homes_[child].push_back(index);
                }
        for (const auto& [person, correction] : corrections)
            for (const auto& [parent, holds] : correction.parents) {
                parents_[person].erase(parent);
                if (holds) parents_[person].insert(parent);
            }
    }

    void run() {
        for (std::size_t index = 0; index < households_.size(); ++index) {
            std::set<int>& partners = households_[index].partners;
            if (parted_.contains(partners)) partners.erase(std::prev(partners.end()));
            byPartners_.try_emplace(partners, index);
        }
        for (std::size_t index = 0; index < households_.size(); ++index) completeCouple(index);
        for (const People& couple : joined_) householdOf(couple);
        for (const auto& [child, parents] : parents_) house(child, parents);
    }

private:
    using People = std::set<int>;

    /// A parent who was added to every child of a single parent moves in, so the record keeps what it says.
    void completeCouple(std::size_t index) {
        Household& household = households_[index];
        if (household.partners.size() != 1 || household.children.empty()) return;
        const auto first = parents_.find(*household.children.begin());
        if (first == parents_.end()) return;
        const People& couple = first->second;
        const auto isTheirs = [&](int child) {
            return parents_.contains(child) && parents_.at(child) == couple;
        };
        if (couple.size() != 2 || !std::ranges::includes(couple, household.partners) ||
            parted_.contains(couple) || byPartners_.contains(couple) ||
            !std::ranges::all_of(household.children, isTheirs))
            return;
        byPartners_.erase(std::exchange(household.partners, couple));
        byPartners_[couple] = index;
    }

    void house(int child, const People& parents) {
        const bool areCouple = parents.size() == 2 && !parted_.contains(parents) && homes_[child].size() < 2;
        People left = parents;
        for (const std::size_t index : homes_[child]) {
            Household& home = households_[index];
            if (areCouple ? home.partners == parents : std::ranges::includes(parents, home.partners))
                for (const int parent : home.partners) left.erase(parent);
            else
                home.children.erase(child);
        }
        while (!left.empty()) {
            People couple{left.extract(left.begin()).value()};
            // Of three parents, only two who are known as a couple are written as one.
            const auto other = std::ranges::find_if(left, [&](int each) {
                return areCouple || byPartners_.contains({*couple.begin(), each});
            });
            if (other != left.end()) couple.insert(left.extract(other));
            householdOf(couple).children.insert(child);
        }
    }

    Household& householdOf(const People& partners) {
        const auto [known, isNew] = byPartners_.try_emplace(partners, households_.size());
        if (isNew) households_.push_back({{}, partners});
        return households_[known->second];
    }

    std::vector<Household>& households_;
    std::set<People> joined_;
    std::set<People> parted_;
    std::map<int, People> parents_;                  ///< as corrected, of each child who may have to move
    std::map<int, std::vector<std::size_t>> homes_;  ///< of those children
    std::map<People, std::size_t> byPartners_;
};

}  // namespace

void rehouse(std::vector<Household>& households, const Corrections& corrections) {
    Rehousing(households, corrections).run();
}

}  // namespace likeness::gedcom
