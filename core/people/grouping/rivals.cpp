#include "core/people/grouping/rivals.h"

namespace likeness::people {
namespace {

struct Candidate {
    int group;
    float promise;
    float circumstances = 0;
};

/// The groups worth a closer look, the most promising first.
std::vector<Candidate> candidatesFor(const FamilyModel& family, const FaceSet& set, int own, int most,
                                     Reach reach) {
    std::vector<int> near;
    for (const Row row : set.sample)
        for (const Neighbours::Near& neighbour : family.neighbours.of(row))
            near.push_back(family.partition.groupOf(neighbour.row));
    sortUnique(near);

    constexpr float kNeighbourBonus = 0.1F;  // in cosine, for a group that holds a face's nearest neighbour
    std::vector<Candidate> candidates;
    const auto consider = [&](int group, float bonus) {
        if (group == kNone || group == own || family.partition.size(group) == 0) return;
        const FaceSet& other = family.faceSet(group);
        if (!other.sample.empty()) candidates.push_back({group, dot(set.centre, other.centre) + bonus});
    };
    for (const int group : near) consider(group, kNeighbourBonus);
    if (reach == Reach::LargestGroups) {
        for (const int group : family.largestGroups)
            if (!std::ranges::binary_search(near, group)) consider(group, 0);
    }
    // Two spellings of a name may be one person who looks nothing alike in the two groups.
    const PersonRecords& records = family.constraints.records();
    const int name = set.size == static_cast<float>(family.partition.size(own)) ? family.nameOf(own) : kNone;
    for (int other = 0; name != kNone && other < records.size(); ++other) {
        const Row face = family.constraints.faceOf(other);
        if (face == kNone || records[other].name.empty() ||
            !areNearNames(records[name].folded, records[other].folded))
            continue;
        const int group = family.partition.groupOf(face);
        std::erase_if(candidates, [&](const Candidate& candidate) { return candidate.group == group; });
        consider(group, 1);
    }
    keepHighest(candidates, most, [](const Candidate& candidate) { return candidate.promise; });
    return candidates;
}

/// Somebody whom the circumstances point to gets a look, though others are more alike.
void weighCircumstances(const FamilyModel& family, const Rows& faces, std::vector<Candidate>& candidates) {
    const Circumstances& circumstances = family.circumstances;
    const int group = family.partition.groupOf(faces.front());
    const Circumstances::Traits own = countOf(faces) == family.partition.size(group)
                                          ? circumstances.traitsOf(family, group)
                                          : circumstances.traitsOf(family, faces);
    if (own.isEmpty()) return;
    for (Candidate& each : candidates)
        each.circumstances =
            circumstances.logOddsOfOne(family, own, circumstances.traitsOf(family, each.group));
    constexpr float kOddsPerCosine = 20;
    std::ranges::stable_sort(candidates, std::greater{}, [](const Candidate& each) {
        return each.promise + each.circumstances / kOddsPerCosine;
    });
}

}  // namespace

void Relation::add(const Constraints::Link& link) {
    ++(link.same ? yes : no);
    weight += link.weight;
    parted = parted || link.firm;
}

Relations::Relations(const FamilyModel& family, const Rows& faces) : family_(family) {
    const int group = family.partition.groupOf(faces.front());
    const bool isWhole = countOf(faces) == family.partition.size(group);
    const Row core = isWhole ? family.coreOf(group) : family.coreOf(faces);
    name_ = family.constraints.name(core);
    years_ = isWhole ? family.yearsOf(group) : family.yearsOf(faces, core);
    for (const Row row : faces) {
        for (const Constraints::Link& link : family.constraints.links(row))
            links_.emplace_back(family.partition.groupOf(link.other), link);
        for (const Row mate : family.table.photoOf(row).faces)
            if (mate != row) photoMates_.emplace_back(row, mate);
    }
}

Relation Relations::to(int group) const {
    Relation relation{.group = group};
    for (const auto& [row, mate] : photoMates_) {
        if (family_.partition.groupOf(mate) != group) continue;
        ++relation.sharedPhotos;
        const float cosine = dot(family_.table.vector(row), family_.table.vector(mate));
        relation.mirrorImages += family_.metric.closeness(cosine) >= kTuning.mirrorCloseness ? 1 : 0;
    }
    for (const auto& [other, link] : links_)
        if (other == group) relation.add(link);
    if (const int name = name_ == kNone ? kNone : family_.nameOf(group); name != kNone) {
        const PersonRecords& records = family_.constraints.records();
        relation.areTwoNamed = !records.mayBeOne(name, name_);
        relation.weight += areNearNames(records[name].folded, records[name_].folded)
                               ? kTuning.sureOdds + kTuning.margin
                               : -kTuning.mostOddsByLooks;
    }
    if (family_.constraints.hasLives()) {
        const StatedYears years = family_.yearsOf(group);
        relation.outsideLife = years_.fallOutside(years) || years.fallOutside(years_);
        relation.weight +=
            relation.outsideLife ? -kTuning.mostOddsByLooks : 0;  // no more, since dates err too
    }
    return relation;
}

std::vector<Rival> rivalsOf(const FamilyModel& family, const Rows& faces, const FaceSet& set, int most,
                            Reach reach) {
    std::vector<Rival> rivals;
    if (set.sample.empty()) return rivals;
    const Relations relations(family, faces);
    int denied = 2;
    const int own = family.partition.groupOf(faces.front());
    std::vector<Candidate> candidates = candidatesFor(family, set, own, most + FaceSet::kMostFaces, reach);
    weighCircumstances(family, faces, candidates);
    for (const Candidate& candidate : candidates) {
        const Relation relation = relations.to(candidate.group);
        const FaceSet& other = family.faceSet(candidate.group);
        // Among many guessed faces a shared photo may be a wrong guess, and a look-alike there a mirror
        // image.
        const float excused =
            std::min(set.size, other.size) / FaceSet::kMostFaces + (relation.mirrorImages == 1 ? 1.F : 0.F);
        if (relation.parted || static_cast<float>(relation.sharedPhotos) > excused) continue;
        if (relation.no > 0 && denied-- <= 0) continue;
        Rival rival{relation, compare(family.table, family.metric, set, other)};
        rival.circumstances = candidate.circumstances;
        rival.logOdds =
            family.calibration.provenLogOdds(rival.features) + relation.weight + rival.circumstances;
        rivals.push_back(rival);
        if (relation.no == 0 && --most == 0) break;
    }
    std::ranges::stable_sort(rivals, std::greater{}, &Rival::logOdds);
    return rivals;
}

std::optional<Forecast> forecastFor(const FamilyModel& family, Row row, int group) {
    const FaceSet alone(family.table, family.metric, {row}, 1);
    const auto featuresAgainst = [&](int other) -> std::optional<Features> {
        Rows rest = family.faceSet(other).sample;
        std::erase(rest, row);
        if (rest.empty()) return std::nullopt;
        const auto size = static_cast<float>(family.partition.size(other));
        return compare(family.table, family.metric, alone,
                       FaceSet(family.table, family.metric, std::move(rest), size));
    };
    const Circumstances::Traits traits = family.circumstances.traitsOf(family, Rows{row});
    const auto circumstancesWith = [&](int other) {
        Rows rest = family.faceSet(other).sample;
        std::erase(rest, row);
        return traits.isEmpty() ? 0
                                : family.circumstances.logOddsOfOne(
                                      family, traits, family.circumstances.traitsOf(family, rest));
    };
    const std::optional<Features> features = featuresAgainst(group);
    if (!features) return std::nullopt;
    std::vector<Rival> rivals = rivalsOf(family, {row}, alone, 3);
    if (const int home = family.partition.groupOf(row); const auto atHome = featuresAgainst(home)) {
        const float confirmed = family.constraints.blockSize(row) > 1 ? kTuning.mostOddsByLooks : 0;
        rivals.push_back(
            {{home}, {}, family.calibration.provenLogOdds(*atHome) + confirmed + circumstancesWith(home)});
    }
    const float competition = competitionOf(rivals, group) - circumstancesWith(group);
    return Forecast{family.options.describer, *features, competition,
                    family.calibration.cautiousLogOdds(*features, competition)};
}

float competitionOf(const std::vector<Rival>& rivals, int except) {
    float odds = 0;
    for (const Rival& rival : rivals)
        if (rival.relation.group != except) odds += std::exp(std::min(rival.logOdds, 30.F));
    return std::log1p(odds);
}

}  // namespace likeness::people
