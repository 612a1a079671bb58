#include "core/people/evidence/belief.h"

#include <algorithm>
#include <iterator>
#include <string_view>
#include <unordered_map>
#include <utility>

namespace likeness::people {

void Belief::update(const Resemblance& seen, Log log) {
    if (!newcomer_) newcomer_.emplace(seen, AnswererModel::Answers(), false);
    weights_.assign(log.size(), INFINITY);
    std::unordered_map<std::string_view, AnswererModel::Answers> byAnswerer{{"", {}}};
    for (int i = 0; i < countOf(log); ++i) {
        if (log[i].isAnswer() && !log[i].isRemark()) byAnswerer[log[i].answerer].push_back(&log[i]);
        if (log[i].origin == Origin::Tag) weights_[i] = kTuning.tagWeight;
    }
    std::erase_if(models_, [&](const auto& each) { return !byAnswerer.contains(each.first); });

    unknown_.clear();
    for (const auto& [name, own] : byAnswerer) {
        std::uint64_t hash = own.size();
        for (const Statement* answer : own) hash = hashed(hash, answer->id);
        Modelled& kept = models_[std::string(name)];
        if (std::exchange(kept.answersHash, hash) != hash || !kept.model)
            kept.model.emplace(seen, own, name.empty());
        for (std::size_t i = 0; i < own.size(); ++i) weights_[own[i] - log.data()] = kept.model->weights()[i];
        std::ranges::copy(kept.model->unknown(), std::back_inserter(unknown_));
    }
    sortUnique(unknown_);
    disbelieved_.clear();
    for (int i = 0; i < countOf(log); ++i)
        if (!believes(i)) disbelieved_.push_back(i);
}

const AnswererModel& Belief::of(const std::string& answerer) const {
    const auto found = models_.find(answerer);
    return found == models_.end() ? *newcomer_ : *found->second.model;
}

}  // namespace likeness::people
