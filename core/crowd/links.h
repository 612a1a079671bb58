#pragma once

#include "core/crowd/session.h"

namespace likeness::crowd {

/// The paper's link(): the items that each item still in the list stands for.
class Links {
public:
    explicit Links(Session& session) : session_(session), followers_(session.settings().n) {}

    /// Leaves only the first of `items`, to which the others are linked.
    void collapse(Items& items) {
        if (items.size() < 2) return;
        session_.report<Collapsed>(items);
        Items& kept = followers_[items.front()];
        for (auto item = items.begin() + 1; item != items.end(); ++item) {
            const Items followers = std::move(followers_[*item]);
            kept.push_back(*item);
            kept.insert(kept.end(), followers.begin(), followers.end());
        }
        items.resize(1);
    }

    Items withFollowers(const Items& items) const {
        Items all = items;
        for (const Item item : items) all.insert(all.end(), followers_[item].begin(), followers_[item].end());
        return all;
    }

private:
    Session& session_;
    std::vector<Items> followers_;
};

}  // namespace likeness::crowd
