#include "core/people/grouping/rivals.h"

namespace likeness::people {
namespace {

struct RivalLead {
    int group;
    float promise;
};

/// The groups worth a closer look, the most promising first.
std::vector<RivalLead> leadsFor(const Knowledge& known, const FaceSet& side, int own, int most, Reach reach) {
    std::vector<int> near;
    for (const Row row : side.sample)
        for (const Neighbours::Near& neighbour : known.neighbours.of(row))
            near.push_back(known.partition.groupOf(neighbour.row));
    std::ranges::sort(near);
    near.erase(std::unique(near.begin(), near.end()), near.end());

    std::vector<RivalLead> leads;
    const auto consider = [&](int group, float bonus) {
        if (group == kNone || group == own || known.partition.size(group) == 0) return;
        const FaceSet& other = known.faceSet(group);
        if (!other.sample.empty()) leads.push_back({group, dot(side.centre, other.centre) + bonus});
    };
    constexpr float kNeighbourBonus = 0.1F;
    for (const int group : near) consider(group, kNeighbourBonus);
    if (reach == Reach::LargestGroups) {
        for (const int group : known.largestGroups)
            if (!std::ranges::binary_search(near, group)) consider(group, 0);
    }
    keepHighest(leads, most, [](const RivalLead& lead) { return lead.promise; });
    return leads;
}

}  // namespace

Row nameBearer(const Knowledge& known, const Rows& faces) {
    Row bearer = kNone;
    for (const Row row : faces) {
        if (known.constraints.name(row) == kNone) continue;
        if (bearer == kNone || known.constraints.namedAt(row) > known.constraints.namedAt(bearer))
            bearer = row;
    }
    return bearer;
}

Relations::Relations(const Knowledge& known, const Rows& faces) : known_(known) {
    if (const Row bearer = nameBearer(known, faces); bearer != kNone) name_ = known.constraints.name(bearer);
    for (const Row row : faces) {
        for (const Constraints::Link& link : known.constraints.links(row))
            links_.emplace_back(known.partition.groupOf(link.other), link);
        for (const Row mate : known.table.photoOf(row).faces)
            if (mate != row) photoMates_.push_back(known.partition.groupOf(mate));
    }
}

Relation Relations::to(int group) const {
    Relation relation{.group = group,
                      .sharedPhotos = static_cast<int>(std::ranges::count(photoMates_, group))};
    for (const auto& [other, link] : links_) {
        if (other != group) continue;
        relation.yes += link.verdict == Constraints::Verdict::Same ? 1 : 0;
        relation.no += link.verdict == Constraints::Verdict::Different ? 1 : 0;
        relation.unsure += link.verdict == Constraints::Verdict::Unsure ? 1 : 0;
        relation.parted = relation.parted || link.firm;
    }
    if (name_ != kNone) {
        const Row bearer = nameBearer(known_, known_.partition.faces(group));
        if (bearer != kNone && known_.constraints.name(bearer) != name_) relation.parted = true;
    }
    return relation;
}

std::vector<Rival> rivalsOf(const Knowledge& known, const Rows& faces, const FaceSet& side, int most,
                            Reach reach) {
    std::vector<Rival> rivals;
    if (side.sample.empty()) return rivals;
    const Relations relations(known, faces);
    // Among many guessed faces, a shared photo may be one wrong guess.
    const float sharedByMistake = side.size / 25;
    constexpr int kLeadsToSpare = 40;
    int denied = 2;
    const int own = known.partition.groupOf(faces.front());
    for (const RivalLead& lead : leadsFor(known, side, own, most + kLeadsToSpare, reach)) {
        const Relation relation = relations.to(lead.group);
        const FaceSet& other = known.faceSet(lead.group);
        if (relation.parted || relation.unsure >= 2) continue;
        if (static_cast<float>(relation.sharedPhotos) > std::min(sharedByMistake, other.size / 25)) continue;
        if (relation.no > 0 && denied-- <= 0) continue;
        Rival rival{relation, compare(known.table, known.metric, side, other)};
        rival.logOdds = known.calibration.logOdds(rival.features) +
                        known.calibration.voteWeight() * static_cast<float>(relation.yes - relation.no);
        rivals.push_back(rival);
        if (relation.no == 0 && --most == 0) break;
    }
    std::ranges::stable_sort(rivals, std::greater{}, &Rival::logOdds);
    return rivals;
}

float competitionOf(const std::vector<Rival>& rivals, int except) {
    float odds = 0;
    for (const Rival& rival : rivals)
        if (rival.relation.group != except) odds += std::exp(std::min(rival.logOdds, 30.F));
    return std::log1p(odds);
}

}  // namespace likeness::people
