#include "core/people/grouping/rivals.h"

namespace likeness::people {
namespace {

struct Lead {
    int group;
    float promise;
};

/// The groups worth a closer look, the most promising first.
std::vector<Lead> leadsFor(const Knowledge& known, const FaceSet& set, int own, int most, Reach reach) {
    std::vector<int> near;
    for (const Row row : set.sample)
        for (const Neighbours::Near& neighbour : known.neighbours.of(row))
            near.push_back(known.partition.groupOf(neighbour.row));
    sortUnique(near);

    std::vector<Lead> leads;
    const auto consider = [&](int group, float bonus) {
        if (group == kNone || group == own || known.partition.size(group) == 0) return;
        const FaceSet& other = known.faceSet(group);
        if (!other.sample.empty()) leads.push_back({group, dot(set.centre, other.centre) + bonus});
    };
    for (const int group : near) consider(group, kTuning.neighbourBonus);
    if (reach == Reach::LargestGroups) {
        for (const int group : known.largestGroups)
            if (!std::ranges::binary_search(near, group)) consider(group, 0);
    }
    keepHighest(leads, most, [](const Lead& lead) { return lead.promise; });
    return leads;
}

}  // namespace

void Relation::add(const Constraints::Link& link) {
    ++(link.same ? yes : no);
    weight += link.weight;
    parted = parted || link.firm;
}

Relations::Relations(const Knowledge& known, const Rows& faces)
    : known_(known),
      name_(known.constraints.name(known.coreOf(faces))),
      years_(known.lifespans.of(known.table, faces)) {
    for (const Row row : faces) {
        for (const Constraints::Link& link : known.constraints.links(row))
            links_.emplace_back(known.partition.groupOf(link.other), link);
        for (const Row mate : known.table.photoOf(row).faces) {
            if (mate == row) continue;
            const float closeness =
                known.metric.closeness(dot(known.table.vector(row), known.table.vector(mate)));
            photoMates_.emplace_back(known.partition.groupOf(mate), closeness >= kTuning.mirrorCloseness);
        }
    }
}

Relation Relations::to(int group) const {
    Relation relation{.group = group};
    for (const auto& [other, looksAlike] : photoMates_) {
        relation.sharedPhotos += other == group ? 1 : 0;
        relation.mirrorImages += other == group && looksAlike ? 1 : 0;
    }
    for (const auto& [other, link] : links_)
        if (other == group) relation.add(link);
    if (const int name = name_ == kNone ? kNone : known_.nameOf(group); name != kNone) {
        const Names& names = known_.constraints.names();
        relation.parted = relation.parted || names[name].text != names[name_].text;
        relation.namesake = !names.mayBeOne(name, name_);
        relation.weight += kTuning.namesakeOdds;
    }
    if (!known_.lifespans.isEmpty()) {
        const Years years = known_.summaryOf(group).years;
        relation.outsideLife = years_.fallOutside(years) || years.fallOutside(years_);
        relation.weight += relation.outsideLife ? kTuning.outsideLifeOdds : 0;
    }
    return relation;
}

std::vector<Rival> rivalsOf(const Knowledge& known, const Rows& faces, const FaceSet& set, int most,
                            Reach reach) {
    std::vector<Rival> rivals;
    if (set.sample.empty()) return rivals;
    const Relations relations(known, faces);
    constexpr int kLeadsToSpare = 40;
    int denied = 2;
    const int own = known.partition.groupOf(faces.front());
    for (const Lead& lead : leadsFor(known, set, own, most + kLeadsToSpare, reach)) {
        const Relation relation = relations.to(lead.group);
        const FaceSet& other = known.faceSet(lead.group);
        // Among many guessed faces a shared photo may be a wrong guess, and a look-alike there a mirror
        // image.
        const float excused = std::min(set.size, other.size) / kTuning.facesPerWrongGuess +
                              (relation.mirrorImages == 1 ? 1.F : 0.F);
        if (relation.parted || static_cast<float>(relation.sharedPhotos) > excused) continue;
        if (relation.no > 0 && denied-- <= 0) continue;
        Rival rival{relation, compare(known.table, known.metric, set, other)};
        rival.logOdds = known.calibration.logOdds(rival.features) + relation.weight;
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
