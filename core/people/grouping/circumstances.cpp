#include "core/people/grouping/circumstances.h"

#include "core/people/grouping/family_model.h"

namespace likeness::people {
namespace {

constexpr int kSampledFaces = 96;
/// Beyond so many faces a photo is of a crowd, which says nothing of who keeps whose company.
constexpr std::size_t kMostInCompany = 8;

int statedBearerOf(const FamilyModel& family, Row core) {
    const int name = family.constraints.name(core);
    return name == kNone ? kNone : family.written.bearerOfRecord(name);
}

Normal birthIn(const std::optional<DateRange>& date) {
    return date && !date->isOpen() ? yearsOf(*date) : Eras::kUnknown;
}

Normal statedBirthOf(const FamilyModel& family, Row core) {
    return family.constraints.life(core) ? birthIn(family.constraints.life(core)->birth.date)
                                         : Eras::kUnknown;
}

/// How much likelier the few's companions are in the photos of the many than in anybody's.
float logOddsOfCompany(const FamilyModel& family, const std::vector<int>& few, const std::vector<int>& many) {
    float sum = 0;
    for (const int group : few) {
        const float usual = static_cast<float>(std::max(family.partition.size(group), 1)) /
                            static_cast<float>(family.table.size());
        const auto together = static_cast<float>(std::ranges::equal_range(many, group).size());
        sum += std::log((together / usual + kTuning.priorCompanions) /
                        (static_cast<float>(many.size()) + kTuning.priorCompanions));
    }
    // Those in one photo come together, so each further one tells less.
    return few.empty() ? 0 : sum / std::sqrt(static_cast<float>(few.size()));
}

}  // namespace

void Circumstances::forget(const FamilyModel& family) {
    eras_.grow(family.table.size());
    matcher_.grow(family.table.photoCount());
    guesses_.resize(family.table.size());
    traits_ = decltype(traits_)();
    owners_.reset();
}

void Circumstances::update(const FamilyModel& family) {
    const Partition& partition = family.partition;
    eras_.reset(family);
    matcher_.reset(family.table.photoCount());
    guesses_.assign(family.table.size(), {});
    isReady_ = true;
    // The largest know most, and tell the others.
    std::vector<int> groups;
    for (int group = 0; group < partition.slots(); ++group)
        if (partition.size(group) > 0) groups.push_back(group);
    std::ranges::sort(groups, {}, [&](int group) {
        return std::pair(-partition.size(group), partition.faces(group).front());
    });
    for (int round = family.table.size() <= kTuning.facesAtOnce ? kTuning.propagationRounds : 2; round > 0;
         --round) {
        for (const int group : groups) update(family, group);
        eras_.endRound(family);
    }
    forget(family);
}

void Circumstances::update(const FamilyModel& family, int group) {
    const Rows& faces = family.partition.faces(group);
    const Rows sample = spreadOf(faces, kSampledFaces);
    const Row core = family.coreOf(group);
    const int stated = statedBearerOf(family, core);
    const NameGuesses names = matcher_.claim(family, sample, eras_.birthOf(family, sample), stated);
    const bool isNamed =
        !names.empty() && names.front().chance >= kTuning.leastChanceOfName &&
        std::ranges::none_of(faces, [&](Row face) { return family.constraints.isNameRefused(face); });
    const NameGuess best = isNamed ? names.front() : NameGuess();
    for (const Row face : faces) guesses_[face] = best;

    Normal birth = statedBirthOf(family, core);
    if (!Eras::isKnown(birth) && isNamed)
        birth = birthIn(family.written[best.bearer].born) +
                Normal{0, (1 - best.chance) * squared(kTuning.vaguestYears)};
    eras_.spread(family, group, sample, birth);
    traits_.erase(family.partition.revision(group));
    owners_.reset();
}

Circumstances::Traits Circumstances::traitsOf(const FamilyModel& family, const Rows& faces) const {
    return traitsOf(family, faces, family.coreOf(faces));
}

const Circumstances::Traits& Circumstances::traitsOf(const FamilyModel& family, int group) const {
    const auto [kept, isNew] = traits_.try_emplace(family.partition.revision(group));
    if (isNew && isReady_)
        kept->second =
            traitsOf(family, spreadOf(family.partition.faces(group), kSampledFaces), family.coreOf(group));
    return kept->second;
}

Circumstances::Traits Circumstances::traitsOf(const FamilyModel& family, const Rows& faces, Row core) const {
    Traits traits;
    if (!isReady_) return traits;
    traits.birth = eras_.birthOf(family, faces);
    const int stated = statedBearerOf(family, core);
    traits.isNameStated = stated != kNone;
    traits.names = stated == kNone ? matcher_.guess(family, faces, traits.birth) : NameGuesses{{stated, 1}};
    if (const Normal birth = statedBirthOf(family, core); Eras::isKnown(birth)) traits.birth = birth;
    for (const Row face : faces) {
        const Rows& mates = family.table.photoOf(face).faces;
        if (mates.size() > kMostInCompany || family.constraints.copyOf(face) != kNone) continue;
        for (const Row mate : mates)
            if (const int group = family.partition.groupOf(mate);
                mate != face && group != kNone && family.partition.size(group) > 1)
                traits.company.push_back(group);
    }
    std::ranges::sort(traits.company);
    return traits;
}

float Circumstances::logOddsOfOne(const FamilyModel& family, const Traits& a, const Traits& b) const {
    const bool isFewer = a.company.size() < b.company.size();
    const float company = logOddsOfCompany(family, (isFewer ? a : b).company, (isFewer ? b : a).company);
    // Relations weighs two stated names.
    return (a.isNameStated && b.isNameStated ? 0 : logOddsOfOneName(a.names, b.names)) +
           kTuning.eraWeight * eras_.logOddsOfOne(a.birth, b.birth) +
           kTuning.companyWeight * std::clamp(company, -kTuning.sureOdds, kTuning.sureOdds);
}

NameGuess Circumstances::nameOf(const FamilyModel& family, int group) const {
    const Partition& partition = family.partition;
    const NameGuess guess = guesses_[partition.faces(group).front()];
    if (guess.bearer == kNone || family.nameOf(group) != kNone) return {};
    if (const int record = family.written[guess.bearer].record;
        record != kNone && family.constraints.faceOf(record) != kNone)
        return {};
    if (!owners_) {
        owners_.emplace();
        const auto rightOf = [&](Row face) {
            return guesses_[face].chance * static_cast<float>(partition.size(partition.groupOf(face)));
        };
        for (int each = 0; each < partition.slots(); ++each) {
            if (partition.size(each) == 0) continue;
            const Row face = partition.faces(each).front();
            if (guesses_[face].bearer == kNone) continue;
            Row& owner = owners_->try_emplace(guesses_[face].bearer, face).first->second;
            if (std::pair(rightOf(face), owner) > std::pair(rightOf(owner), face)) owner = face;
        }
    }
    const auto owner = owners_->find(guess.bearer);
    return owner != owners_->end() && partition.groupOf(owner->second) == group ? guess : NameGuess();
}

}  // namespace likeness::people
