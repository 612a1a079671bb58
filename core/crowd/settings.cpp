#include "core/crowd/settings.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include "core/crowd/heats.h"

namespace likeness::crowd {
namespace {

constexpr std::array<std::string_view, 5> kProblemNames{"max", "top-k", "cluster", "correlated",
                                                        "group-top-k"};

void require(bool condition, const char* message) {
    if (!condition) throw std::invalid_argument(message);
}

}  // namespace

std::string_view nameOf(Problem problem) {
    return kProblemNames[static_cast<int>(problem)];
}

std::optional<Problem> problemNamed(std::string_view name) {
    const auto* found = std::find(kProblemNames.begin(), kProblemNames.end(), name);
    if (found == kProblemNames.end()) return std::nullopt;
    return static_cast<Problem>(found - kProblemNames.begin());
}

int Settings::wanted() const {
    return std::min(n, problem == Problem::Max ? 1 : k);
}

void Settings::validate() const {
    require(n >= 0 && n <= kMostItems, "n must be from 0 to 1,000,000.");
    require(k >= 1, "k must be at least 1.");
    require(delta > 0 && delta < 1, "Delta is the chance of a wrong result, so it must lie between 0 and 1.");
    require(delta >= 1e-12, "Delta must be at least 1e-12.");
    require(problem == Problem::Cluster || error.valueError(1) <= ErrorModel::kMostError,
            "The closest two values are too close for this error model: it would err on them more than 49% "
            "of the time. Use a smaller scale or another model.");
    require(isRanking(problem) || (!budget && !rounds),
            "A budget or a limit on the rounds applies to max and top-k only.");
    require(!budget || !rounds, "Give a budget or a limit on the rounds, not both.");
    require(!budget || *budget >= 0, "The budget must be at least 0.");
    require(!rounds || *rounds >= 1, "At least one round is needed.");
    if (!rounds) return;
    for (const HeatStage& stage : planHeats(n, wanted(), *rounds))
        require(stage.pairs <= 5'000'000,
                "So few rounds would compare more than 5 million pairs in one round. Allow more rounds.");
}

}  // namespace likeness::crowd
