#include "core/people/timeline/person_graph.h"

#include <queue>
#include <ranges>
#include <tuple>

namespace likeness::people {

PersonGraph::PersonGraph(const TimeEvidence& evidence, const Rows& faces) {
    addPhotos(evidence, faces);
    std::vector<std::pair<DateRange, int>> dated;
    for (int node = 0; node < size(); ++node)
        if (nodes_[node].date) dated.emplace_back(*nodes_[node].date, node);
    linkDates(std::move(dated));
    const std::size_t firmArrows = arrows_.size();
    linkShiftedClocks(evidence);
    photos_ = topologicalOrder(arrows_, std::vector<double>(nodes_.size()));
    if (photos_.size() < nodes_.size()) {  // answers contradict a clock that is wrong anyway
        arrows_.resize(firmArrows);
        photos_ = topologicalOrder(arrows_, std::vector<double>(nodes_.size()));
    }
    sortAlong(arrows_, photos_);
    std::erase_if(photos_, [&](int node) { return nodes_[node].faces.empty(); });
    carryDates();
}

void PersonGraph::addPhotos(const TimeEvidence& evidence, const Rows& faces) {
    const FaceTable& table = evidence.table();
    const auto addNode = [&](int photo) {
        const BelievedDate& date = evidence.dates().ofOriginal(photo);
        nodes_.push_back(
            {{}, photo, date.ordersPhotos() ? std::optional(date.range.widest()) : std::nullopt});
        return size() - 1;
    };
    std::unordered_map<int, int> placeOf;  // of the nodes of StatedOrder
    const auto addCluster = [&](const OrderClusters::Cluster& cluster) {
        for (const int stated : cluster.nodes) {
            placeOf[stated] = addNode(evidence.order().nodes[stated].photo);
            nodes_.back().answers = evidence.order().nodes[stated].answers;
            nodes_.back().tiedWith = evidence.clusters().tiedWith[stated];
        }
        for (const auto [older, newer] : cluster.arrows) arrows_.push_back({placeOf[older], placeOf[newer]});
    };

    std::vector<std::tuple<int, float, FaceId, Row>> sorted;
    sorted.reserve(faces.size());
    for (const Row row : faces)
        sorted.emplace_back(evidence.original(table[row].photo), -table[row].size, table[row].id, row);
    std::ranges::sort(sorted);
    nodes_.reserve(faces.size());
    int node = kNone;
    for (const auto& [photo, size, id, row] : sorted) {
        const int stated = evidence.order().nodeOf[photo];
        if (stated != kNone && !placeOf.contains(stated))
            addCluster(evidence.clusters().clusters[evidence.clusters().clusterOf[stated]]);
        if (node == kNone || nodes_[node].photo != photo)
            node = stated == kNone ? addNode(photo) : placeOf[stated];
        nodes_[node].faces.push_back(row);
    }
}

void PersonGraph::linkDates(std::vector<std::pair<DateRange, int>> dated) {
    std::ranges::sort(dated, {}, [](const auto& each) { return std::pair(each.first.from, each.second); });
    // `gate` follows every date that has ended. A node waits for its own end with the gate that it follows.
    using Waiting = std::tuple<Seconds, int, int>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting;
    int gate = kNone;
    std::vector<int> ended;
    for (const auto& [range, node] : dated) {
        ended.clear();
        bool followsGate = false;
        for (; !waiting.empty() && std::get<0>(waiting.top()) < range.from; waiting.pop()) {
            ended.push_back(std::get<1>(waiting.top()));
            followsGate = followsGate || std::get<2>(waiting.top()) == gate;
        }
        if (!ended.empty() && !followsGate) ended.push_back(gate);
        if (ended.size() == 1) gate = ended.front();
        if (ended.size() > 1) {
            gate = size();
            nodes_.emplace_back();
            for (const int older : ended) arrows_.push_back({older, gate});
        }
        if (gate != kNone) arrows_.push_back({gate, node});
        waiting.emplace(range.to, node, gate);
    }
}

void PersonGraph::linkShiftedClocks(const TimeEvidence& evidence) {
    std::map<Clocks::Id, std::vector<std::pair<DateRange, int>>> byClock;
    for (int node = 0; node < size(); ++node) {
        if (nodes_[node].faces.empty() || !evidence.dates().own(nodes_[node].photo).isShifted) continue;
        const Clocks::Reading reading = BelievedDates::readingOf(evidence.table().photo(nodes_[node].photo));
        byClock[reading.clock].emplace_back(DateRange::at(reading.time), node);
    }
    for (auto& [clock, dated] : byClock) linkDates(std::move(dated));
}

void PersonGraph::carryDates() {
    for (const auto [older, newer] : arrows_) {
        const Node& from = nodes_[older];
        nodes_[newer].notBefore = std::max({nodes_[newer].notBefore, from.notBefore,
                                            from.date ? std::optional(from.date->from) : std::nullopt});
    }
    for (const auto [older, newer] : arrows_ | std::views::reverse) {
        const Node& from = nodes_[newer];
        for (const auto limit : {from.notAfter, from.date ? std::optional(from.date->to) : std::nullopt})
            if (limit) nodes_[older].notAfter = std::min(*limit, nodes_[older].notAfter.value_or(*limit));
    }
}

std::vector<bool> PersonGraph::confirmedSteps(const std::vector<int>& order) const {
    std::vector<int> place(nodes_.size(), kNone);
    for (int i = 0; i < countOf(order); ++i) place[order[i]] = i;
    std::vector<int> lastOlder(nodes_.size(), kNone);
    for (const auto [older, newer] : arrows_)
        lastOlder[newer] = std::max({lastOlder[newer], lastOlder[older], place[older]});
    std::vector<bool> confirmed(order.size());
    for (int i = 1; i < countOf(order); ++i) confirmed[i] = lastOlder[order[i]] == i - 1;
    return confirmed;
}

bool PersonGraph::leavesNothingOpen() const {
    const std::vector<bool> confirmed = confirmedSteps(photos_);
    return std::count(confirmed.begin(), confirmed.end(), false) == 1;
}

std::vector<int> PersonGraph::contenders() const {
    std::vector<bool> isFollowed(nodes_.size());
    for (const auto [older, newer] : arrows_ | std::views::reverse)
        if (isFollowed[newer] || !nodes_[newer].faces.empty()) isFollowed[older] = true;
    std::vector<int> found = photos_;
    std::erase_if(found, [&](int node) { return isFollowed[node]; });
    return found;
}

std::vector<int> PersonGraph::longestChain() const {
    std::vector<int> length(nodes_.size());
    std::vector<int> previous(nodes_.size(), kNone);
    for (const auto [older, newer] : arrows_) {
        if (length[older] < length[newer]) continue;
        length[newer] = length[older] + 1;
        previous[newer] = older;
    }
    std::vector<int> chain;
    for (int at = static_cast<int>(std::ranges::max_element(length) - length.begin()); at != kNone;
         at = previous[at])
        if (!nodes_[at].faces.empty()) chain.push_back(at);
    std::ranges::reverse(chain);
    return chain;
}

std::vector<std::uint64_t> PersonGraph::knownOlder(const std::vector<int>& nodes) const {
    std::vector<std::uint64_t> own(nodes_.size());
    std::vector<std::uint64_t> behind(nodes_.size());
    for (int i = 0; i < countOf(nodes); ++i) own[nodes[i]] = std::uint64_t{1} << i;
    for (const auto [older, newer] : arrows_) behind[newer] |= behind[older] | own[older];
    std::vector<std::uint64_t> found(nodes.size());
    std::ranges::transform(nodes, found.begin(), [&](int node) { return behind[node]; });
    return found;
}

}  // namespace likeness::people
