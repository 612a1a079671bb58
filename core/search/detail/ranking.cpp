#include "core/search/detail/ranking.h"

#include <algorithm>
#include <stdexcept>

#include "core/search/detail/screen.h"

namespace likeness::search::detail {

Ranking::Ranking(const PointSet& points, const Query& query, Metric metric, std::size_t top,
                 const Exclusion& exclusion)
    : points_(&points),
      query_(&query),
      exclusion_(&exclusion),
      metric_(metric),
      top_(std::min(top, points.size())),
      k_(supportSize(query.phi, query.group.size())),
      distances_(query.group.size()) {
    if (top == 0) throw std::invalid_argument("Ask for at least one answer.");
    if (!query.weights.empty()) weighted_.emplace(query);
}

double Ranking::aggregate() {
    if (!weighted_) return aggregateSmallest(distances_, k_, query_->aggregate);
    const WeightedGroup::Counted counted = weighted_->count(distances_.data());
    weightedReach_ = counted.farthest;
    return counted.of(query_->aggregate);
}

double Ranking::limit() const {
    return isFull() ? best_.front().first : kUnbounded;
}

bool Ranking::offer(std::size_t row) {
    if (exclusion_->covers((*points_)[row])) return false;
    for (std::size_t member = 0; member < distances_.size(); ++member)
        distances_[member] = distance((*points_)[row], query_->group[member], metric_);
    return enter({aggregate(), row});
}

double Ranking::lastReach() const {
    return weighted_ ? weightedReach_ : *std::max_element(distances_.data(), distances_.data() + k_);
}

double Ranking::boundBox(Point low, Point high) {
    std::vector<double> nearest(low.size());
    for (std::size_t member = 0; member < distances_.size(); ++member) {
        const Point point = query_->group[member];
        for (std::size_t axis = 0; axis < nearest.size(); ++axis)
            nearest[axis] = std::clamp(point[axis], low[axis], high[axis]);
        distances_[member] = distance(nearest, point);
    }
    const double rounding =
        static_cast<double>((weighted_ ? 2 * distances_.size() : k_) + nearest.size() + 8) * 0x1p-52;
    return aggregate() * (1 - rounding);
}

bool Ranking::enter(const Entry& entry) {
    if (isFull()) {
        if (entry >= best_.front()) return false;
        std::ranges::pop_heap(best_);
        best_.pop_back();
    }
    best_.push_back(entry);
    std::ranges::push_heap(best_);
    return true;
}

void Ranking::merge(const Ranking& other) {
    best_.insert(best_.end(), other.best_.begin(), other.best_.end());
    std::ranges::sort(best_);
    best_.erase(std::unique(best_.begin(), best_.end()), best_.end());
    best_.resize(std::min(best_.size(), top_));
    std::ranges::make_heap(best_);
}

std::vector<Answer> Ranking::answers() const {
    std::vector<Entry> sorted = best_;
    std::ranges::sort_heap(sorted);
    std::vector<Answer> answers;
    answers.reserve(sorted.size());
    for (const auto& [value, row] : sorted)
        answers.push_back({row, value, supportOf((*points_)[row], *query_, metric_)});
    return answers;
}

}  // namespace likeness::search::detail
