#include "core/people/timeline/timelines.h"

#include <bit>
#include <utility>

namespace likeness::people {
namespace {

void storeYears(const PersonModel& model, std::vector<YearEstimate>& byFace) {
    for (const int node : model.graph().photos())
        for (const Row face : model.graph()[node].faces) byFace[face] = model.yearOf(node);
}

}  // namespace

void Timelines::matchGroups() {
    const Partition& partition = evidence_.known().partition;
    byGroup_.resize(partition.slots());
    groups_.clear();
    ++refreshes_;
    Rows changed;
    for (int group = 0; group < partition.slots(); ++group) {
        Cached*& record = byGroup_[group];
        if (partition.size(group) == 0) {
            record = nullptr;
            continue;
        }
        groups_.push_back(group);
        const Row first = partition.faces(group).front();
        if (!record || record->firstFace != first) record = &people_[first];
        if (const std::uint64_t now = fingerprint(group); record->fingerprint != now) {
            std::ranges::copy(record->undatedInCompany, std::back_inserter(changed));
            *record = {};
            record->firstFace = first;
            record->fingerprint = now;
            survey(group, *record);
        }
        record->seenIn = refreshes_;
        record->hopsBefore = std::exchange(record->hops, record->hasOwnDates ? 0 : kUnreached);
    }
    if (people_.size() > groups_.size()) {
        for (const auto& [first, gone] : people_)
            if (gone.seenIn != refreshes_)
                std::ranges::copy(gone.undatedInCompany, std::back_inserter(changed));
        std::erase_if(people_, [&](const auto& each) { return each.second.seenIn != refreshes_; });
    }
    forgetHints(changed);
}

void Timelines::refresh() {
    freshModels_.clear();
    lives_ = lifeFactsOf(evidence_);
    offered_.resize(evidence_.table().size());
    years_.resize(evidence_.table().size());
    matchGroups();
    KnownAges knownAges;
    for (const int group : groups_)
        std::ranges::copy(byGroup_[group]->knownAges, std::back_inserter(knownAges));
    std::ranges::sort(knownAges, {}, &KnownAges::value_type::face);
    calibrator_.update(evidence_, knownAges);

    facesLeft_ = evidence_.options().facesPerAnswer;
    std::vector<int> unreached;
    for (const int group : groups_) {
        if (byGroup_[group]->undatedInCompany.empty()) continue;
        if (byGroup_[group]->hasOwnDates)
            workOutAlone(group);
        else
            unreached.push_back(group);
    }
    carryYears(std::move(unreached));
    for (const int group : groups_) workOut(group);
}

const LifeFacts& Timelines::lifeOf(int group) const {
    static const LifeFacts kNothingStated;
    const auto found = lives_.find(group);
    return found == lives_.end() ? kNothingStated : found->second;
}

std::uint64_t Timelines::fingerprint(int group) const {
    const Knowledge& known = evidence_.known();
    std::uint64_t sum = 1 + lifeOf(group).fingerprint;
    for (const Row row : known.partition.faces(group)) {
        const FaceTable::Member& face = known.table[row];
        std::uint64_t photo = fingerprintOf(evidence_.dateOf(row)) + evidence_.original(face.photo);
        if (const int node = evidence_.nodeOf(row); node != kNone)
            photo = hashed(photo + evidence_.order().nodes[node].lastOrdered.value_or(0),
                           evidence_.clusters().clusters[evidence_.clusters().clusterOf[node]].fingerprint);
        const std::uint64_t flags = (known.isAlone(row) ? 2 : 0) + (face.missing ? 1 : 0);
        sum += hashed(photo + std::bit_cast<std::uint32_t>(face.age.value_or(0)),
                      hashed(flags, 4 * static_cast<std::uint64_t>(row)));
    }
    return sum;
}

void Timelines::survey(int group, Cached& person) const {
    const Rows& faces = evidence_.known().partition.faces(group);
    person.hasOwnDates = lifeOf(group).birth.date.has_value();
    for (const Row row : faces) {
        const BelievedDate& date = evidence_.dateOf(row);
        person.hasOwnDates = person.hasOwnDates || date.ordersPhotos();
        person.isDatedThroughout =
            person.isDatedThroughout && date.ordersPhotos() && date.range.widest().isWithinDay();
        if (date.ordersPhotos() && date.range.widest().years() <= evidence_.options().years.narrowYears)
            continue;
        ++person.undatedFaces;
        if (!evidence_.known().isAlone(row)) person.undatedInCompany.push_back(row);
    }
    person.knownAges = knownAgesOf(lifeOf(group), faces, evidence_);
}

YearEstimate Timelines::hintFor(Row face, int hops) const {
    const Partition& partition = evidence_.known().partition;
    YearEstimate hint;
    for (const Row other : evidence_.table().photoOf(face).faces) {
        const int group = partition.groupOf(other);
        if (group == kNone || group == partition.groupOf(face) || byGroup_[group]->hops > hops ||
            !offered_[other].isKnown())
            continue;
        const YearEstimate& said = offered_[other];
        const Normal both = hint.isKnown()
                                ? Normal{hint.mean, hint.variance} * Normal{said.mean, said.variance}
                                : Normal{said.mean, said.variance};
        const double shared = hint.isKnown() ? std::min(hint.shared, said.shared) : said.shared;
        hint = {static_cast<float>(both.mean), static_cast<float>(both.variance),
                static_cast<float>(std::min(shared, both.variance))};
    }
    return hint;
}

void Timelines::forgetHints(const Rows& faces) {
    for (const Row face : faces)
        for (const Row other : evidence_.table().photoOf(face).faces)
            if (const int group = evidence_.known().partition.groupOf(other); group != kNone)
                byGroup_[group]->hintHashes.clear();
}

std::uint64_t Timelines::hashOfHints(int group, int hops) {
    if (byGroup_[group]->undatedInCompany.empty()) return 0;
    std::vector<std::optional<std::uint64_t>>& hashes = byGroup_[group]->hintHashes;
    hashes.resize(std::max(countOf(hashes), hops + 1));
    if (hashes[hops]) return *hashes[hops];
    constexpr float kStepsInYear = 16;  // a smaller change is not worth the work
    std::uint64_t sum = 0;
    for (const Row face : byGroup_[group]->undatedInCompany)
        if (const YearEstimate hint = hintFor(face, hops); hint.isKnown())
            sum += hashed(hashed(hashed(0, face), static_cast<int>(hint.mean * kStepsInYear)),
                          static_cast<int>(std::sqrt(hint.variance) * kStepsInYear));
    hashes[hops] = sum;
    return sum;
}

PersonModel Timelines::modelWithin(int group, int hops) const {
    return {evidence_, calibrator_.ages(), lifeOf(group), evidence_.known().partition.faces(group),
            [&](Row face) { return hintFor(face, hops); }};
}

bool Timelines::isDue(int group, Inputs& last, const Inputs& now) {
    if (last == now) return false;
    const bool isLargeChange = last.ages == 0 || (last.hints == 0) != (now.hints == 0);
    if (!isLargeChange && !evidence_.options().exhaustive) {
        if (facesLeft_ <= 0) return false;
        facesLeft_ -= evidence_.known().partition.size(group) + evidence_.options().facesPerPerson;
    }
    last = now;
    return true;
}

std::shared_ptr<const PersonModel> Timelines::model(int group) const {
    if (const auto fresh = freshModels_.find(group); fresh != freshModels_.end()) return fresh->second;
    return std::make_shared<const PersonModel>(modelWithin(group, std::max(byGroup_[group]->hops - 1, 0)));
}

void Timelines::workOutAlone(int group) {
    if (!isDue(group, byGroup_[group]->alone, {0, calibrator_.version()})) return;
    storeYears(modelWithin(group, kNone), offered_);
    forgetHints(byGroup_[group]->undatedInCompany);
}

void Timelines::carryYears(std::vector<int> unreached) {
    for (int hops = 1; hops <= evidence_.options().years.mostHops; ++hops) {
        std::erase_if(unreached, [&](int group) {
            Cached& person = *byGroup_[group];
            const bool isReached = hashOfHints(group, hops - 1) != 0;
            if (isReached != (person.hopsBefore == hops)) forgetHints(person.undatedInCompany);
            if (!isReached) return false;
            person.hops = hops;
            workOut(group);
            return true;
        });
    }
}

void Timelines::workOut(int group) {
    Cached& person = *byGroup_[group];
    const std::uint64_t hints =
        person.hops == kUnreached ? 0 : hashOfHints(group, std::max(person.hops - 1, 0));
    const bool usesLooks = !person.isDatedThroughout &&
                           (person.hops != kUnreached || evidence_.known().partition.size(group) > 1);
    if (!isDue(group, person.inCompany, {hints, usesLooks ? calibrator_.version() : 1})) return;
    const std::shared_ptr<const PersonModel> made = model(group);
    storeYears(*made, years_);
    if (person.hops > 0) {
        storeYears(*made, offered_);
        forgetHints(person.undatedInCompany);
    }
    person.line = lineOf(*made);
    if (evidence_.known().partition.size(group) > PersonModel::kMostJoint &&
        countOf(freshModels_) < evidence_.options().peoplePerAnswer)
        freshModels_[group] = made;
    person.version = ++lastVersion_;
}

std::vector<Contradiction> Timelines::contradictions() const {
    std::vector<Contradiction> all = evidence_.contradictions();
    for (const auto& [group, life] : lives_)
        std::ranges::move(contradictionsIn(life, evidence_.known().partition.faces(group), evidence_),
                          std::back_inserter(all));
    std::ranges::stable_sort(all, {},
                             [](const Contradiction& each) { return std::pair(each.kind, each.face); });
    return all;
}

}  // namespace likeness::people
