#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/crowd/error_model.h"
#include "core/crowd/question.h"
#include "core/crowd/vote.h"

namespace likeness::crowd {

enum class Problem { Max, TopK, Cluster, Correlated, GroupTopK };

/// "max", "top-k", "cluster", "correlated" or "group-top-k".
std::string_view nameOf(Problem problem);
std::optional<Problem> problemNamed(std::string_view name);
/// Whether the result is one ranking, not groups.
constexpr bool isRanking(Problem problem) {
    return problem == Problem::Max || problem == Problem::TopK;
}

struct Settings {
    static constexpr int kMostItems = 1'000'000;

    Problem problem = Problem::Max;
    int n = 0;
    /// For TopK and GroupTopK. Where there are fewer items, all are returned; k = n sorts.
    int k = 1;
    /// The result is wrong with probability at most this, if the crowd keeps to `error`.
    double delta = 0.1;
    ErrorModel error{};
    Stopping stopping = Stopping::Sequential;
    /// Max and TopK only: the best answer within this many questions. It takes the place of `delta`.
    std::optional<std::int64_t> budget{};
    /// Max and TopK only: finish within this many rounds, at the price of more questions.
    std::optional<int> rounds{};
    std::uint64_t seed = 1;

    /// How many of the greatest items are wanted.
    int wanted() const;
    /// Throws std::invalid_argument with a message for the user.
    void validate() const;

    bool operator==(const Settings&) const = default;
};

struct Result {
    /// Max and TopK: the greatest first.
    Items ranking;
    /// Cluster and Correlated: the items of each type. GroupTopK: each type's greatest, the greatest first.
    std::vector<Items> groups;
    std::int64_t questions = 0;
    int rounds = 0;
    /// The pairs whose vote ended without a majority. The result treats them as tied in value, or as
    /// different in type, which nobody said.
    std::vector<std::pair<Item, Item>> undecided{};
    /// The answers that were Unsure.
    std::int64_t abstentions = 0;

    /// Every answer was Unsure, so the ranking or the groups mean nothing.
    bool nobodyCouldTell() const { return questions > 0 && abstentions == questions; }
};

}  // namespace likeness::crowd
