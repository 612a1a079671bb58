#include "core/people/timeline/proposal.h"

namespace likeness::people {
namespace {

std::vector<int> inTimelineOrder(const PersonModel& model, const std::unordered_set<int>& chosen) {
    std::vector<int> nodes = model.order();
    std::erase_if(nodes, [&](int node) { return !chosen.contains(node); });
    return nodes;
}

template <class Urgency>
std::vector<int> mostUrgentWithLandmarks(const PersonModel& model, Urgency urgency) {
    std::vector<int> loose = model.order();
    if (countOf(loose) <= PersonModel::kMostJoint) return loose;
    const std::vector<int> chain = model.graph().longestChain();
    const std::unordered_set<int> onChain(chain.begin(), chain.end());
    std::erase_if(loose,
                  [&](int node) { return onChain.contains(node) || faceToShow(model, node) == kNone; });
    std::vector<int> chosen = spreadOf(chain, model.evidence().options().years.anchors);
    if (!chain.empty()) chosen.push_back(chain.front());
    keepHighest(loose, PersonModel::kMostJoint - countOf(chosen), urgency);
    chosen.insert(chosen.end(), loose.begin(), loose.end());
    return inTimelineOrder(model, {chosen.begin(), chosen.end()});
}

}  // namespace

Row faceToShow(const PersonModel& model, int node) {
    const FaceTable& table = model.evidence().table();
    Row best = kNone;
    for (const Row row : model.graph()[node].faces)
        if (!table[row].missing && (best == kNone || table.poorness(row) < table.poorness(best))) best = row;
    return best;
}

bool isFreshPair(const TimeEvidence& evidence, Row a, Row b) {
    if (a == kNone || b == kNone) return false;
    const auto firstShot = [&](Row row) {
        return evidence.known().originals[row] == kNone ? row : evidence.known().originals[row];
    };
    if (firstShot(a) == firstShot(b)) return false;
    return evidence.nodeOf(a) == kNone || evidence.nodeOf(b) == kNone ||
           !evidence.order().wasAsked(evidence.nodeOf(a), evidence.nodeOf(b));
}

bool isWorthComparing(const PersonModel& model, int a, int b) {
    const PersonGraph::Node& one = model.graph()[a];
    const PersonGraph::Node& other = model.graph()[b];
    if (one.tiedWith != kNone && one.tiedWith == other.tiedWith) return false;
    if (one.date && other.date &&
        DateRange{std::min(one.date->from, other.date->from), std::max(one.date->to, other.date->to)}
                .years() <= 1)
        return false;
    return isFreshPair(model.evidence(), faceToShow(model, a), faceToShow(model, b));
}

GreaterQuestion pairOf(const TimeEvidence& evidence, Row a, Row b, bool isCheck) {
    GreaterQuestion pair{{evidence.table()[a].id, evidence.table()[b].id, isCheck}};
    // The expected answer must not sit on one side, or the hand learns it.
    if (hashed(evidence.known().options.seed, hashed(pair.left, pair.right)) % 2 == 0)
        std::swap(pair.left, pair.right);
    return pair;
}

std::vector<int> nodesToOrder(const PersonModel& model) {
    return mostUrgentWithLandmarks(model, [&](int node) {
        const PersonGraph::Node& photo = model.graph()[node];
        return photo.isDatedWithin(1) ? -INFINITY : -static_cast<float>(photo.answers);
    });
}

std::vector<int> nodesToDate(const PersonModel& model) {
    return mostUrgentWithLandmarks(model, [&](int node) {
        // One is added, so that photos without an estimate take their turns too.
        return model.isDatedNarrowly(node)
                   ? 0
                   : (1 + model.yearOf(node).variance) / static_cast<float>(1 + model.graph()[node].answers);
    });
}

std::vector<int> nodesForNewest(const PersonModel& model, int top) {
    const std::vector<int>& order = model.order();
    if (countOf(order) <= PersonModel::kMostJoint) return order;
    std::unordered_set<int> chosen(order.end() - top - model.evidence().options().questions.runnersUp,
                                   order.end());
    std::vector<int> contenders = model.graph().contenders();
    std::erase_if(contenders,
                  [&](int node) { return chosen.contains(node) || faceToShow(model, node) == kNone; });
    keepHighest(contenders, PersonModel::kMostJoint - countOf(chosen),
                [&](int node) { return model.looksOf(node).mean; });
    chosen.insert(contenders.begin(), contenders.end());
    return inTimelineOrder(model, chosen);
}

}  // namespace likeness::people
