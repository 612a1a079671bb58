#include "core/people/timeline/graph.h"

#include <algorithm>
#include <queue>

#include "core/people/resemblance/numbers.h"

namespace likeness::people {

std::vector<int> topologicalOrder(const std::vector<Arrow>& arrows, const std::vector<double>& keys) {
    const int nodes = countOf(keys);
    std::vector<int> waitingFor(nodes);
    std::vector<int> firstOut(nodes, -1);
    std::vector<int> nextOut(arrows.size());
    for (int index = 0; index < countOf(arrows); ++index) {
        ++waitingFor[arrows[index].newer];
        nextOut[index] = firstOut[arrows[index].older];
        firstOut[arrows[index].older] = index;
    }
    using Keyed = std::pair<double, int>;
    std::priority_queue<Keyed, std::vector<Keyed>, std::greater<>> ready;
    for (int node = 0; node < nodes; ++node)
        if (waitingFor[node] == 0) ready.emplace(keys[node], node);
    std::vector<int> order;
    order.reserve(nodes);
    while (!ready.empty()) {
        order.push_back(ready.top().second);
        ready.pop();
        for (int index = firstOut[order.back()]; index >= 0; index = nextOut[index])
            if (const int node = arrows[index].newer; --waitingFor[node] == 0)
                ready.emplace(keys[node], node);
    }
    return order;
}

void sortAlong(std::vector<Arrow>& arrows, const std::vector<int>& order) {
    std::vector<int> place(order.size());
    for (int i = 0; i < countOf(order); ++i) place[order[i]] = i;
    std::ranges::sort(arrows, {}, [&](const Arrow& arrow) { return place[arrow.older]; });
}

void makeRising(std::vector<double>& keys, const std::vector<Arrow>& arrows) {
    std::vector<double> highestBehind = keys;
    std::vector<double> lowestAhead = keys;
    for (const auto [older, newer] : arrows)
        highestBehind[newer] = std::fmax(highestBehind[newer], highestBehind[older]);
    for (auto arrow = arrows.rbegin(); arrow != arrows.rend(); ++arrow)
        lowestAhead[arrow->older] = std::fmin(lowestAhead[arrow->older], lowestAhead[arrow->newer]);
    for (std::size_t i = 0; i < keys.size(); ++i)
        if (!std::isnan(keys[i])) keys[i] = (highestBehind[i] + lowestAhead[i]) / 2;
}

}  // namespace likeness::people
