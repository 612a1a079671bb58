#include "core/people/engine/results.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <tuple>

#include "core/people/timeline/timelines.h"

namespace likeness::people {
namespace {

/// `records` are all of those whose faces are in the group.
Person personOf(const FamilyModel& family, Lifetime lifetime, int group, const std::vector<int>& records) {
    const Constraints& constraints = family.constraints;
    Person person;
    static_cast<Lifetime&>(person) = std::move(lifetime);
    person.id = person.anchor = family.table[family.anchorOf(group)].id;
    person.bystander = family.isBystander(group);
    if (const int name = family.nameOf(group); name != kNone) {
        person.name = constraints.records()[name].name;
        person.identity = constraints.records()[name].identity;
        std::set<std::string> listed{constraints.records()[name].folded};
        for (const int other : records) {
            const PersonRecords::Record& record = constraints.records()[other];
            if (!record.name.empty() && !constraints.records().isReplaced(other, name) &&
                listed.insert(record.folded).second)
                person.otherNames.push_back(record.name);
        }
        for (const int other : records)
            for (const std::string& each : constraints.records()[other].otherNames)
                if (std::ranges::count(person.otherNames, each) == 0) person.otherNames.push_back(each);
        if (const int inTree = constraints.treePersonOf(name); inTree != kNone)
            person.inTree = family.tree[inTree].identity;
    } else if (const WrittenNames::Bearer* guessed = family.guessedPersonOf(group)) {
        person.name = guessed->name;
        person.identity = guessed->identity;
        if (guessed->inTree != kNone) person.inTree = family.tree[guessed->inTree].identity;
        person.isNameGuessed = true;
        // Faces that are known to be one person are not yet known to be this one.
        for (Moment& moment : person.timeline) moment.confirmedMember = false;
        person.latestConfirmed = person.latestSoloConfirmed = false;
    }
    const Rows& faces = family.partition.faces(group);
    for (const Row row : faces) person.id = std::min(person.id, family.table[row].id);
    const Row cover = std::ranges::max(faces, {}, [&](Row row) { return constraints.coverAt(row); });
    if (constraints.coverAt(cover) != kNone) person.cover = family.table[cover].id;
    return person;
}

std::vector<PersonFacts> factsOf(const FamilyModel& family) {
    const Constraints& constraints = family.constraints;
    std::map<int, PersonFacts> byMainRecord;
    for (int each = 0; each < constraints.records().size(); ++each) {
        const PersonRecords::Record& record = constraints.records()[each];
        PersonFacts& facts = byMainRecord[constraints.mainRecordOf(each)];
        std::ranges::copy(record.otherNames, std::back_inserter(facts.otherNames));
        if (constraints.mainRecordOf(each) != each) {
            facts.aliases.push_back(record.identity);
            continue;
        }
        facts.identity = record.identity;
        facts.name = record.name;
        if (const int inTree = constraints.treePersonOf(each); inTree != kNone)
            facts.inTree = family.tree[inTree].identity;
        const Life& life = constraints.lifeOfRecord(each);
        if (life.birth.statement != kNone) facts.born = life.birth.date;
        if (life.death.statement != kNone) facts.died = life.death.date;
    }
    std::vector<PersonFacts> all;
    for (auto& [record, facts] : byMainRecord)
        if (!facts.name.empty()) all.push_back(std::move(facts));
    return all;
}

std::vector<Answerer> answerersOf(const FamilyModel& family) {
    std::map<std::string, int> answers;
    for (const Statement& statement : family.log)
        if (statement.isAnswer() && !statement.continuesStep) ++answers[statement.answerer];
    std::vector<Answerer> answerers;
    for (const auto& [name, count] : answers) {
        const AnswererModel& model = family.belief.of(name);
        answerers.push_back({name, count, model.agreement(), {}, model.care().isCarefulNow()});
        for (const Row row : model.unknown())
            if (family.canShow(row) && family.constraints.isUnidentified(row))
                answerers.back().unknown.push_back(family.table[row].id);
    }
    return answerers;
}

}  // namespace

Result resultOf(const FamilyModel& family, const StatedTimes& times, const YearEstimate& estimate) {
    Result result;
    static_cast<Chronology&>(result) = chronologyOf(family, times, estimate);

    std::vector<std::vector<int>> recordsOf(family.partition.slots());
    for (int person = 0; person < family.constraints.records().size(); ++person)
        if (const Row face = family.constraints.faceOf(person); face != kNone)
            recordsOf[family.partition.groupOf(face)].push_back(person);
    for (int group = 0; group < family.partition.slots(); ++group)
        if (family.partition.size(group) > 0)
            result.people.push_back(
                personOf(family, lifetimeOf(family, times, estimate, group), group, recordsOf[group]));
    std::ranges::sort(result.people, {}, [](const Person& person) {
        return std::tuple(person.bystander, -countOf(person.timeline), person.id);
    });

    for (Row row = 0; row < family.table.size(); ++row)
        if (family.constraints.ignored(row)) result.ignored.push_back(family.table[row].id);
    std::ranges::sort(result.ignored);

    result.facts = factsOf(family);
    for (const Statement& statement : family.log)
        if (const auto* said = statement.as<Kinship>()) result.kinships.push_back(*said);
    result.conflicts = family.constraints.conflicts();
    std::ranges::copy_if(times.conflicts(), std::back_inserter(result.conflicts),
                         [](const Conflict& each) { return each.kind == Conflict::Kind::Circle; });
    result.contradictions = conflictsAmongDates(family, times, estimate);
    result.answerers = answerersOf(family);
    return result;
}

}  // namespace likeness::people
