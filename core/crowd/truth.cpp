#include "core/crowd/truth.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <stdexcept>

#include "core/crowd/random.h"

namespace likeness::crowd {

Truth::Truth(std::vector<double> values, std::vector<int> types)
    : values_(std::move(values)), types_(std::move(types)), ranks_(size()), greatestFirst_(size()) {
    if (types_.size() != values_.size()) throw std::invalid_argument("Each item needs a value and a type.");
    if (!std::all_of(values_.begin(), values_.end(), [](double value) { return std::isfinite(value); }))
        throw std::invalid_argument("Each value must be a finite number.");
    std::iota(greatestFirst_.begin(), greatestFirst_.end(), 0);
    std::stable_sort(greatestFirst_.begin(), greatestFirst_.end(),
                     [this](Item a, Item b) { return values_[a] > values_[b]; });
    for (int place = 0; place < size(); ++place) ranks_[greatestFirst_[place]] = size() - 1 - place;
}

Truth Truth::generate(int n, const Population& population, std::uint64_t seed) {
    if (n < 0 || n > Settings::kMostItems) throw std::invalid_argument("n must be from 0 to 1,000,000.");
    if (population.types < 1) throw std::invalid_argument("There must be at least one type.");
    if (std::isnan(population.correlation) || population.correlation < 0 || population.correlation > 1)
        throw std::invalid_argument("The correlation must be from 0 to 1.");
    Random random(seed, 1);
    Items byRank(n);
    std::iota(byRank.begin(), byRank.end(), 0);
    random.shuffle(byRank);
    const std::int64_t typeCount = std::min(n, population.types);
    std::vector<int> typeByRank(n);
    for (int rank = 0; rank < n; ++rank) typeByRank[rank] = static_cast<int>(rank * typeCount / n);
    std::vector<int> strayTypes = typeByRank;
    random.shuffle(strayTypes);

    std::vector<double> values(n);
    std::vector<int> types(n);
    double value = 0;
    for (int rank = 0; rank < n; ++rank) {
        value += 1 + random.below(4);
        values[byRank[rank]] = value;
        types[byRank[rank]] = random.chance(population.correlation) ? typeByRank[rank] : strayTypes[rank];
    }
    return {std::move(values), std::move(types)};
}

std::vector<Items> Truth::groups() const {
    std::map<int, Items> byType;
    for (const Item item : greatestFirst_) byType[types_[item]].push_back(item);
    std::vector<Items> result;
    result.reserve(byType.size());
    for (auto& [type, items] : byType) result.push_back(std::move(items));
    return result;
}

double Truth::spacing() const {
    double least = INFINITY;
    for (int place = 1; place < size(); ++place) {
        const double gap = value(greatestFirst_[place - 1]) - value(greatestFirst_[place]);
        if (gap > 0) least = std::min(least, gap);
    }
    return std::isfinite(least) ? least : 1;
}

bool Truth::contradicts(const Question& question, bool yes) const {
    if (question.kind == QuestionKind::Same) return yes != (type(question.left) == type(question.right));
    return yes ? value(question.left) < value(question.right) : value(question.left) > value(question.right);
}

bool Truth::isTopOf(const Items& claimed, const Items& sorted, int k) const {
    return claimed.size() == std::min<std::size_t>(k, sorted.size()) &&
           std::set(claimed.begin(), claimed.end()).size() == claimed.size() &&
           std::equal(claimed.begin(), claimed.end(), sorted.begin(),
                      [this](Item a, Item b) { return value(a) == value(b); });
}

bool Truth::accepts(const Settings& settings, const Result& result) const {
    if (isRanking(settings.problem)) return isTopOf(result.ranking, greatestFirst_, settings.wanted());
    std::map<int, Items> unclaimed;
    for (Items& group : groups()) unclaimed[type(group.front())] = std::move(group);
    for (Items group : result.groups) {
        if (group.empty()) return false;
        const auto real = unclaimed.extract(type(group.front()));
        const auto isStranger = [&](Item item) { return type(item) != real.key(); };
        if (!real || std::any_of(group.begin(), group.end(), isStranger)) return false;
        const bool whole = settings.problem != Problem::GroupTopK;
        if (whole)
            std::sort(group.begin(), group.end(), [this](Item a, Item b) { return rank(a) > rank(b); });
        if (!isTopOf(group, real.mapped(), whole ? size() : settings.k)) return false;
    }
    return unclaimed.empty();
}

}  // namespace likeness::crowd
