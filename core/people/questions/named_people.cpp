#include <algorithm>
#include <set>
#include <string_view>

#include "core/people/grouping/rivals.h"
#include "core/people/questions/face_picker.h"

namespace likeness::people {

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
            if (listed.emplace(record.folded, hasFace ? family.partition.groupOf(face) : kNone).second)
                people.push_back(
                    {record.name, record.identity, hasFace ? family.table[face].id : 0, record.folded});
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

std::vector<NamedPerson> likeliestPeople(const FamilyModel& family, Row face) {
    std::vector<int> groups = namedGroups(family);
    const FaceSet alone(family.table, family.metric, {face}, 1);
    const Relations relations(family, {face});
    std::erase_if(groups, [&](int group) { return family.faceSet(group).sample.empty(); });
    keepHighest(groups, 2 * WhoQuestion::kMostSuggested,
                [&](int group) { return dot(alone.centre, family.faceSet(group).centre); });
    keepHighest(groups, WhoQuestion::kMostSuggested, [&](int group) {
        const float odds =
            family.calibration.logOdds(compare(family.table, family.metric, alone, family.faceSet(group)));
        return relations.to(group).isOpen() ? odds : odds - kTuning.mostOddsByLooks;
    });
    std::vector<NamedPerson> people;
    for (const int group : groups) {
        const PersonRecords::Record& record = family.constraints.records()[family.nameOf(group)];
        if (std::ranges::count(people, record.identity, &NamedPerson::identity) == 0)
            people.push_back({record.name, record.identity, family.table[family.anchorOf(group)].id});
    }
    return people;
}

}  // namespace likeness::people
