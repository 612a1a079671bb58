#include "core/people/timeline/life_facts.h"

namespace likeness::people {

std::optional<int> LifeFacts::ageIn(const Rows& faces) const {
    if (ages.empty()) return std::nullopt;
    for (const Row face : faces)
        if (const auto stated = ages.find(face); stated != ages.end()) return stated->second;
    return std::nullopt;
}

std::map<int, LifeFacts> lifeFactsOf(const TimeEvidence& evidence) {
    std::map<int, LifeFacts> lives;
    const auto lifeWith = [&](FaceId face, const auto& stated) -> LifeFacts* {
        const Row row = evidence.table().find(face);
        if (!stated.value || row == kNone || evidence.known().partition.groupOf(row) == kNone) return nullptr;
        LifeFacts& life = lives[evidence.known().partition.groupOf(row)];
        life.lastSaid = std::max(life.lastSaid, stated.position);
        life.fingerprint = hashed(life.fingerprint, hashed(hashed(0, face), stated.position));
        return &life;
    };
    const auto gather = [&](const StatedDates::ByFace<DateRange>& dates,
                            LifeFacts::Event LifeFacts::*member) {
        for (const auto& [face, stated] : dates) {
            LifeFacts* life = lifeWith(face, stated);
            if (!life) continue;
            life->fingerprint = hashed(life->fingerprint, fingerprintOf({*stated.value}));
            LifeFacts::Event& event = life->*member;
            const bool holds = event.saidOf.empty() || dates.at(event.saidOf.front()).givesWayTo(stated);
            event.saidOf.insert(holds ? event.saidOf.begin() : event.saidOf.end(), face);
            if (!holds) continue;
            event.date = stated.value;
            event.position = stated.position;
        }
    };
    gather(evidence.stated().births(), &LifeFacts::birth);
    gather(evidence.stated().deaths(), &LifeFacts::death);
    for (const auto& [face, stated] : evidence.stated().ages()) {
        if (LifeFacts* life = lifeWith(face, stated)) {
            life->ages[evidence.table().find(face)] = *stated.value;
            life->fingerprint = hashed(life->fingerprint, *stated.value);
        }
    }
    return lives;
}

std::vector<Contradiction> contradictionsIn(const LifeFacts& life, const Rows& faces,
                                            const TimeEvidence& evidence) {
    using Kind = Contradiction::Kind;
    const std::optional<DateRange>& birth = life.birth.date;
    const std::optional<DateRange>& death = life.death.date;
    if (!birth && !death) return {};
    std::vector<Contradiction> found;
    for (const FaceId face : life.birth.saidOf) {
        const FaceId first = life.birth.saidOf.front();
        const auto compare = [&](const StatedDates::Stated<DateRange>& other) {
            if (!other.value->widest().overlaps(birth->widest()))
                found.push_back({Kind::TwoBirths,
                                 first,
                                 face == first ? 0 : face,
                                 {life.birth.position, other.position}});
        };
        compare(evidence.stated().births().at(face));
        for (auto [each, end] = evidence.stated().furtherBirths().equal_range(face); each != end; ++each)
            compare(each->second);
    }
    const DateRange born = birth.value_or(DateRange()).widest();
    const DateRange died = death.value_or(DateRange()).widest();
    for (const Row row : faces) {
        const FaceTable::Member& face = evidence.table()[row];
        const BelievedDate& date = evidence.dates().own(face.photo);
        if (!date.isKnown()) continue;
        const DateRange taken = date.range.widest();
        const auto report = [&](Kind kind, std::vector<std::size_t> positions) {
            if (date.source == DateSource::Said)
                positions.push_back(evidence.stated().saidOf(evidence.table(), face.photo)->position);
            found.push_back({kind, face.id, 0, std::move(positions)});
        };
        const auto age = life.ages.find(row);
        if (birth && taken.to < born.from)
            report(Kind::BeforeBirth, {life.birth.position});
        else if (death && taken.from > died.to)
            report(Kind::AfterDeath, {life.death.position});
        else if (birth && age != life.ages.end() &&
                 (age->second < fullYears(born.to, taken.from) ||
                  age->second > fullYears(born.from, taken.to)))
            report(Kind::WrongAge, {evidence.stated().ages().at(face.id).position, life.birth.position});
    }
    return found;
}

}  // namespace likeness::people
