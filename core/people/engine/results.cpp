#include "core/people/engine/results.h"

#include <tuple>

namespace likeness::people {
namespace {

Person personOf(const Knowledge& known, const Ordering::Line& line, int group) {
    const Constraints& constraints = known.constraints;
    const Row anchor = known.anchorOf(group);
    Person person;
    static_cast<Lifetime&>(person) = line;
    person.id = person.anchor = known.table[anchor].id;
    person.bystander = known.isBystander(group);
    if (const int name = constraints.name(anchor); name != kNone) {
        person.name = constraints.names()[name].text;
        person.identity = constraints.names()[name].identity;
    }
    int coverAt = kNone;
    for (std::size_t i = 0; i < line.rows.size(); ++i) {
        const Row row = line.rows[i];
        Moment& moment = person.timeline[i];
        person.id = std::min(person.id, moment.face);
        // A group has one name, so a face that was given any name was given this one.
        moment.confirmedMember =
            constraints.isNameStated(row) ||
            (constraints.block(row) == constraints.block(anchor) && constraints.blockSize(row) > 1);
        if (constraints.coverAt(row) <= coverAt) continue;
        coverAt = constraints.coverAt(row);
        person.cover = moment.face;
    }
    return person;
}

std::vector<Answerer> answerersOf(const Knowledge& known, const std::vector<Entry>& log) {
    std::map<std::string, int> answers;
    for (const Entry& entry : log)
        if (entry.asked && !entry.continuesStep) ++answers[entry.answerer];
    std::vector<Answerer> answerers;
    for (const auto& [name, count] : answers) {
        const AnswererModel& model = known.reliability.of(name);
        answerers.push_back({name, count, model.agreement(), {}, model.isBelieved()});
        for (const Row row : model.unknown())
            if (known.canShow(row) && known.constraints.isUnidentified(row))
                answerers.back().unknown.push_back(known.table[row].id);
    }
    return answerers;
}

}  // namespace

Result resultOf(const Knowledge& known, Ordering& ordering, const std::vector<Entry>& log) {
    Result result;
    static_cast<Chronology&>(result) = ordering.chronology();
    // Nobody's face, such as an ignored one, cannot be shown.
    std::erase_if(result.contradictions, [&](const Contradiction& each) {
        return each.kind == Contradiction::Kind::TwoDates &&
               known.partition.groupOf(known.table.find(each.face)) == kNone;
    });
    for (Contradiction& each : result.contradictions)
        for (const std::size_t position : each.positions) each.said.push_back(log.at(position));
    for (int group = 0; group < known.partition.slots(); ++group)
        if (known.partition.size(group) > 0)
            result.people.push_back(personOf(known, ordering.line(group), group));
    std::ranges::sort(result.people, {}, [](const Person& person) {
        return std::tuple(person.bystander, -countOf(person.timeline), person.id);
    });
    for (Row row = 0; row < known.table.size(); ++row)
        if (known.constraints.ignored(row)) result.ignored.push_back(known.table[row].id);
    std::ranges::sort(result.ignored);
    result.conflicts = known.constraints.conflicts();
    std::ranges::copy(ordering.conflicts(), std::back_inserter(result.conflicts));
    result.answerers = answerersOf(known, log);
    return result;
}

}  // namespace likeness::people
