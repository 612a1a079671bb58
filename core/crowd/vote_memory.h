#pragma once

#include <algorithm>
#include <unordered_map>

#include "core/crowd/question.h"
#include "core/crowd/vote.h"

namespace likeness::crowd {

/// The tally of each pair that has been voted on, whichever way round it was asked.
class VoteMemory {
public:
    /// About 100 MB. Further pairs are not kept, and so may be asked again.
    static constexpr std::size_t kMostPairs = 2'000'000;

    /// Empty for a pair that is not known.
    Tally recall(QuestionKind kind, Item left, Item right) const {
        const auto known = tallies_.find(keyOf(kind, left, right));
        return known == tallies_.end() ? Tally{} : facing(kind, left, right, known->second);
    }

    void remember(QuestionKind kind, Item left, Item right, const Tally& tally) {
        const std::uint64_t key = keyOf(kind, left, right);
        if (tallies_.size() < kMostPairs || tallies_.contains(key))
            tallies_[key] = facing(kind, left, right, tally);
    }

private:
    static std::uint64_t keyOf(QuestionKind kind, Item left, Item right) {
        return static_cast<std::uint64_t>(std::min(left, right)) << 33 |
               static_cast<std::uint64_t>(std::max(left, right)) << 1 | static_cast<std::uint64_t>(kind);
    }
    /// Tallies are kept with the lower item on the left.
    static Tally facing(QuestionKind kind, Item left, Item right, const Tally& tally) {
        return kind == QuestionKind::Greater && left > right ? Tally{tally.no, tally.yes, tally.unsure}
                                                             : tally;
    }

    std::unordered_map<std::uint64_t, Tally> tallies_;
};

}  // namespace likeness::crowd
