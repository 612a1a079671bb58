#include "core/people/questions/named_people.h"

#include "core/people/grouping/rivals.h"

namespace likeness::people {

std::vector<NamedPerson> namedPeople(const Knowledge& known, Row face, int most) {
    std::vector<int> groups;
    for (Row row = 0; row < known.table.size(); ++row)
        if (known.constraints.block(row) == row && known.constraints.name(row) != kNone)
            groups.push_back(known.partition.groupOf(row));
    sortUnique(groups);
    if (face != kNone) {
        const FaceSet alone(known.table, known.metric, {face}, 1);
        const Relations relations(known, {face});
        std::erase_if(groups, [&](int group) { return known.faceSet(group).sample.empty(); });
        keepHighest(groups, 2 * most,
                    [&](int group) { return dot(alone.centre, known.faceSet(group).centre); });
        keepHighest(groups, most, [&](int group) {
            const Relation relation = relations.to(group);
            const float odds =
                known.calibration.logOdds(compare(known.table, known.metric, alone, known.faceSet(group)));
            return relation.isOpen() ? odds : odds - kTuning.mostOddsByLooks;
        });
    }
    std::vector<NamedPerson> people;
    std::unordered_set<int> listed;
    for (const int group : groups) {
        const int name = known.nameOf(group);
        const Names::Person& person = known.constraints.names()[name];
        if (listed.insert(name).second)
            people.push_back(
                {person.text, person.identity,
                 known.table[face == kNone ? known.summaryOf(group).core : known.anchorOf(group)].id});
    }
    return people;
}

}  // namespace likeness::people
