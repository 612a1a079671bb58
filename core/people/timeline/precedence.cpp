#include "core/people/timeline/precedence.h"

#include <algorithm>

namespace likeness::people {

int Precedence::nodeFor(int photo) {
    const auto [found, isNew] = nodeOf_.try_emplace(photo, countOf(nodes_));
    if (isNew) nodes_.push_back({photo});
    return found->second;
}

bool Precedence::add(const Arrow& arrow) {
    const int older = nodeFor(arrow.older);
    const int newer = nodeFor(arrow.newer);
    if (nodes_[newer].limits.to < nodes_[older].limits.from || !chain(arrow.newer, arrow.older).empty())
        return false;
    nodes_[older].newer.emplace_back(newer, countOf(arrows_));
    nodes_[newer].older.push_back(older);
    arrows_.push_back(arrow);
    carryForwards(newer, Limits(nodes_[older].limits));
    carryBackwards(older, Limits(nodes_[newer].limits));
    return true;
}

bool Precedence::add(int photo, const DateRange& date) {
    const int node = nodeFor(photo);
    if (date.to < nodes_[node].limits.from || date.from > nodes_[node].limits.to) return false;
    carryForwards(node, Limits::of(date, photo));
    carryBackwards(node, Limits::of(date, photo));
    return true;
}

void Precedence::carryForwards(int node, const Limits& limits) {
    for (std::vector waiting{node}; !waiting.empty();) {
        Node& next = nodes_[waiting.back()];
        waiting.pop_back();
        if (next.limits.from >= limits.from) continue;
        next.limits.from = limits.from;
        next.limits.fromPhoto = limits.fromPhoto;
        for (const auto& [newer, arrow] : next.newer) waiting.push_back(newer);
    }
}

void Precedence::carryBackwards(int node, const Limits& limits) {
    for (std::vector waiting{node}; !waiting.empty();) {
        Node& next = nodes_[waiting.back()];
        waiting.pop_back();
        if (next.limits.to <= limits.to) continue;
        next.limits.to = limits.to;
        next.limits.toPhoto = limits.toPhoto;
        waiting.insert(waiting.end(), next.older.begin(), next.older.end());
    }
}

const Precedence::Limits* Precedence::limitsOf(int photo) const {
    const auto found = nodeOf_.find(photo);
    return found == nodeOf_.end() ? nullptr : &nodes_[found->second].limits;
}

std::vector<Precedence::Arrow> Precedence::chain(int older, int newer) const {
    if (!nodeOf_.contains(older) || !nodeOf_.contains(newer)) return {};
    const int goal = nodeOf_.at(newer);
    if (nodes_[goal].older.empty()) return {};
    struct Visit {
        int node;
        int arrow;
        int before;
    };
    std::vector<Visit> visits{{nodeOf_.at(older), kNone, kNone}};
    std::vector<bool> isVisited(nodes_.size());
    for (int at = 0; at < countOf(visits); ++at) {
        for (const auto& [next, arrow] : nodes_[visits[at].node].newer) {
            if (isVisited[next]) continue;
            isVisited[next] = true;
            visits.push_back({next, arrow, at});
            if (next != goal) continue;
            std::vector<Arrow> found;
            for (Visit visit = visits.back(); visit.arrow != kNone; visit = visits[visit.before])
                found.insert(found.begin(), arrows_[visit.arrow]);
            return found;
        }
    }
    return {};
}

std::vector<int> Precedence::photos() const {
    std::vector<int> all(nodes_.size());
    std::ranges::transform(nodes_, all.begin(), &Node::photo);
    return all;
}

void Precedence::makeRising(std::unordered_map<int, double>& times) const {
    const double instant = 1e-3;  // keeps two photos apart where they would meet
    std::vector<double> latestBehind(nodes_.size());
    std::vector<std::size_t> waitingFor(nodes_.size());
    std::vector<int> sorted;
    for (int node = 0; node < countOf(nodes_); ++node) {
        latestBehind[node] = times.at(nodes_[node].photo);
        waitingFor[node] = nodes_[node].older.size();
        if (waitingFor[node] == 0) sorted.push_back(node);
    }
    std::vector<double> earliestAhead = latestBehind;
    for (std::size_t at = 0; at < sorted.size(); ++at) {
        for (const auto& [newer, arrow] : nodes_[sorted[at]].newer) {
            latestBehind[newer] = std::max(latestBehind[newer], latestBehind[sorted[at]] + instant);
            if (--waitingFor[newer] == 0) sorted.push_back(newer);
        }
    }
    for (auto node = sorted.rbegin(); node != sorted.rend(); ++node) {
        for (const auto& [newer, arrow] : nodes_[*node].newer)
            earliestAhead[*node] = std::min(earliestAhead[*node], earliestAhead[newer] - instant);
        times[nodes_[*node].photo] = (latestBehind[*node] + earliestAhead[*node]) / 2;
    }
}

}  // namespace likeness::people
