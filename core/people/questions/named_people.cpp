#include <algorithm>
#include <iterator>
#include <set>
#include <string_view>

#include "core/people/grouping/rivals.h"
#include "core/people/questions/face_picker.h"

namespace likeness::people {
namespace {

/// Somebody born in 2005 is not the middle-aged man of 2016, nor anybody in 1990.
bool canHaveBeen(const FamilyModel& family, Row face, const Circumstances::Traits& traits, int group) {
    const std::optional<DateRange> born = family.likelyBirthOf(group);
    if (family.yearsOf({face}, face).fallOutside(family.yearsOf(group))) return false;
    if (!born || born->isOpen()) return true;
    if (Eras::isKnown(traits.birth) &&
        family.circumstances.eras().fitOf(traits.birth, 0, born, std::nullopt) < kTuning.negligibleChance / 2)
        return false;
    // Even a scanner's date is the latest that a picture can have.
    const std::optional<DateRange>& captured = family.table.photoOf(face).dates.captured;
    const std::optional<float> age = family.table[face].age;
    return !captured || !age ||
           logAge(*age) - logAge(fractionalYear(captured->to) - fractionalYear(born->widest().from)) <
               kTuning.widestAgeGap;
}

}  // namespace

std::vector<NamedPerson> namedPeople(const FamilyModel& family) {
    const PersonRecords& records = family.constraints.records();
    std::vector<NamedPerson> people;
    std::set<std::pair<std::string_view, int>> listed;  // names, each with its group
    for (const bool hasFace : {true, false}) {
        for (int person = 0; person < records.size(); ++person) {
            const PersonRecords::Record& record = records[person];
            const Row face = family.constraints.faceOf(person);
            if (record.name.empty() || (face != kNone) != hasFace) continue;
            // One who has no face now is meant only where nobody else has the name.
            const auto namesake = listed.lower_bound({record.folded, kNone});
            if (!hasFace && namesake != listed.end() && namesake->first == record.folded) continue;
            if (!listed.emplace(record.folded, hasFace ? family.partition.groupOf(face) : kNone).second)
                continue;
            people.push_back({record.name, record.identity, hasFace ? family.table[face].id : 0,
                              record.folded, record.otherFolded});
            if (record.inTree == kNone) continue;
            people.back().aliases.push_back(family.tree[record.inTree].identity);
            std::ranges::copy(family.tree[record.inTree].foldedNames,
                              std::back_inserter(people.back().aliases));
            std::ranges::copy(nicknamesOf(family.tree[record.inTree]),
                              std::back_inserter(people.back().aliases));
        }
    }
    return people;
}

std::vector<int> namedGroups(const FamilyModel& family) {
    std::vector<int> groups;
    for (int person = 0; person < family.constraints.records().size(); ++person)
        if (const Row face = family.constraints.faceOf(person);
            face != kNone && family.constraints.name(face) != kNone)
            groups.push_back(family.partition.groupOf(face));
    sortUnique(groups);
    return groups;
}

std::pair<int, WrittenIn> writtenNameOf(const FamilyModel& family, Row face) {
    const int group = family.partition.groupOf(face);
    const int bearer = family.nameOf(group) == kNone ? family.circumstances.guessAt(face).bearer : kNone;
    if (bearer != kNone)
        for (const WrittenNames::Mention& mention : family.written.mentionsIn(family.table[face].photo))
            if (mention.mayMean(bearer)) return {bearer, mention.source};
    return {bearer, WrittenIn::Nowhere};
}

WhoQuestion whoQuestionOn(const FamilyModel& family, Row face) {
    WhoQuestion question{family.table[face].id};
    const auto suggest = [&](int bearer, int group) {
        const WrittenNames::Bearer& who = family.written[bearer];
        if (const Row own = who.record == kNone ? kNone : family.constraints.faceOf(who.record); own != kNone)
            group = family.partition.groupOf(own);
        if (countOf(question.likeliest) < WhoQuestion::kMostSuggested &&
            std::ranges::count(question.likeliest, who.identity, &NamedPerson::identity) == 0)
            question.likeliest.push_back(
                {who.name, who.identity, group == kNone ? 0 : family.table[family.anchorOf(group)].id});
    };
    const auto [written, source] = writtenNameOf(family, face);
    question.writtenIn = source;
    if (written != kNone) suggest(written, kNone);
    const Circumstances::Traits traits = family.circumstances.traitsOf(family, Rows{face});
    for (const NameGuess& guess : traits.names)
        if (guess.chance >= kTuning.negligibleChance) suggest(guess.bearer, kNone);

    std::vector<int> groups = namedGroups(family);
    for (const int group : family.largestGroups)
        if (group != family.partition.groupOf(face) && family.guessedPersonOf(group)) groups.push_back(group);
    const FaceSet alone(family.table, family.metric, {face}, 1);
    const Relations relations(family, {face});
    const auto circumstancesWith = [&](int group) {
        return family.circumstances.logOddsOfOne(family, traits,
                                                 family.circumstances.traitsOf(family, group));
    };
    std::erase_if(groups, [&](int group) {
        return family.faceSet(group).sample.empty() || !canHaveBeen(family, face, traits, group);
    });
    keepHighest(groups, 2 * WhoQuestion::kMostSuggested,
                [&](int group) { return dot(alone.centre, family.faceSet(group).centre); });
    keepHighest(groups, WhoQuestion::kMostSuggested, [&](int group) {
        const float odds =
            circumstancesWith(group) +
            family.calibration.logOdds(compare(family.table, family.metric, alone, family.faceSet(group)));
        return relations.to(group).isOpen() ? odds : odds - kTuning.mostOddsByLooks;
    });
    for (const int group : groups) {
        const int name = family.nameOf(group);
        suggest(name == kNone ? family.circumstances.nameOf(family, group).bearer
                              : family.written.bearerOfRecord(name),
                group);
    }
    return question;
}

}  // namespace likeness::people
