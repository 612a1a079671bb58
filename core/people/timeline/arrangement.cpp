#include "core/people/timeline/arrangement.h"

namespace likeness::people {
namespace {

/// Nodes without faces go as early as they can, so that they hold nothing up.
std::vector<int> photosByKey(const PersonGraph& graph, const std::vector<Arrow>& arrows,
                             std::vector<double> keys) {
    for (double& key : keys)
        if (std::isnan(key)) key = -INFINITY;
    std::vector<int> order = topologicalOrder(arrows, keys);
    std::erase_if(order, [&](int node) { return node >= graph.size() || graph[node].faces.empty(); });
    return order;
}

/// Gives each set of tied photos one key, and a node without a key on either side, through which the arrows
/// of any of them pass. Returns the arrows.
std::vector<Arrow> bindTies(const PersonGraph& graph, std::vector<double>& keys) {
    std::map<int, std::vector<int>> tied;
    for (const int node : graph.photos())
        if (graph[node].tiedWith != kNone) tied[graph[node].tiedWith].push_back(node);
    std::vector<Arrow> arrows = graph.arrows();
    std::vector<int> entryOf(graph.size(), kNone);  // the exit is the next node
    for (const auto& [name, members] : tied) {
        const int entry = countOf(keys);
        keys.insert(keys.end(), 2, NAN);
        double sum = 0;
        for (const int node : members) sum += keys[node];
        const auto dated =
            std::ranges::find_if(members, [&](int node) { return graph[node].date.has_value(); });
        const double key = dated == members.end() ? sum / countOf(members) : keys[*dated];
        for (const int node : members) {
            keys[node] = std::lerp(key, keys[node], 1e-6);  // among themselves they keep their order
            entryOf[node] = entry;
            arrows.insert(arrows.end(), {{entry, node}, {node, entry + 1}});
        }
    }
    for (const auto [older, newer] : graph.arrows())
        if (entryOf[older] != entryOf[newer])
            arrows.push_back({entryOf[older] == kNone ? older : entryOf[older] + 1,
                              entryOf[newer] == kNone ? newer : entryOf[newer]});
    return arrows;
}

}  // namespace

std::vector<int> arranged(const PersonGraph& graph, std::vector<double> keys) {
    std::vector<Arrow> arrows = graph.arrows();
    if (std::ranges::any_of(graph.photos(), [&](int node) { return graph[node].tiedWith != kNone; })) {
        std::vector<Arrow> withTies = bindTies(graph, keys);
        if (const std::vector<int> order = topologicalOrder(withTies, std::vector<double>(keys.size()));
            order.size() == keys.size()) {
            sortAlong(withTies, order);
            arrows = std::move(withTies);
        }
    }
    makeRising(keys, arrows);
    return photosByKey(graph, arrows, std::move(keys));
}

std::vector<int> asLeftBy(const Drag& drag, const PersonGraph& graph, const FaceTable& table,
                          const std::vector<int>& order) {
    std::unordered_map<FaceId, int> placeInDrag;
    for (const FaceId face : drag.timeline) placeInDrag.emplace(face, countOf(placeInDrag));
    std::vector<double> keys(graph.size(), NAN);
    std::vector<int> slots;
    std::vector<std::pair<int, int>> listed;
    for (int slot = 0; slot < countOf(order); ++slot) {
        keys[order[slot]] = slot;
        const auto place = placeInDrag.find(table[graph[order[slot]].faces.front()].id);
        if (place == placeInDrag.end()) continue;
        slots.push_back(slot);
        listed.emplace_back(place->second, order[slot]);
    }
    std::ranges::sort(listed);
    for (std::size_t i = 0; i < listed.size(); ++i) keys[listed[i].second] = slots[i];
    // A drag can bring back a date that an earlier one refuted. Not even that may move another photo.
    return photosByKey(graph, listed.size() == order.size() ? std::vector<Arrow>() : graph.arrows(),
                       std::move(keys));
}

}  // namespace likeness::people
