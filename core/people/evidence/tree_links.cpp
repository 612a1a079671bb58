#include "core/people/evidence/tree_links.h"

#include <map>
#include <unordered_set>

#include "core/people/values/chronology.h"

namespace likeness::people {
namespace {

/// The dates that go with a record's name.
struct DatesOfRecord {
    std::optional<DateRange> born;
    std::vector<PhotoDate> photos;

    bool speakAgainst(const TreePerson& person) const {
        // A birth that is a few years off corrects the tree. A namesake is a generation away.
        constexpr int kMostCorrection = 12;
        if (born && person.born &&
            (born->widest().firstYear() - kMostCorrection > person.born->widest().lastYear() ||
             born->widest().lastYear() + kMostCorrection < person.born->widest().firstYear()))
            return true;
        constexpr int kLongestLife = 110;
        const int first = person.born ? person.born->widest().firstYear() : INT_MIN;
        const int last = person.died ? person.died->widest().lastYear()
                         : person.born && person.born->hasEnd()
                             ? person.born->widest().lastYear() + kLongestLife
                             : INT_MAX;
        // A scanner dates a print long after its people have died.
        return 2 * std::ranges::count_if(
                       photos,
                       [&](const PhotoDate& date) {
                           return date.to() < first ||
                                  (date.source != DateSource::Metadata && date.from() > last);
                       }) >
               countOf(photos);
    }
};

std::vector<DatesOfRecord> datesOfRecords(const PersonRecords& records, const FaceTable& table, Log log) {
    std::vector<DatesOfRecord> dates(records.size());
    for (int index = 0; index < countOf(log); ++index) {
        if (const auto* said = log[index].as<LifeEvent>(); said && said->kind == LifeEvent::Kind::Birth)
            if (const int person = records.find(said->person); person != kNone)
                dates[person].born = said->date;
        const int person = records.namedBy(index);
        const Row row = person == kNone ? kNone : table.find(log[index].as<Naming>()->face);
        if (row == kNone) continue;
        if (const PhotoDate date = PhotoDate::of(table.photoOf(row).dates); date.isStated())
            dates[person].photos.push_back(date);
    }
    return dates;
}

}  // namespace

std::vector<int> linkToTree(const PersonRecords& records, const TreeIndex& tree, const FaceTable& table,
                            Log log) {
    std::vector<int> links(records.size(), kNone);
    if (tree.size() == 0) return links;
    std::vector<bool> isSettled(records.size());
    std::unordered_set<int> taken;
    const auto settle = [&](int record, int person) {
        if (record == kNone || isSettled[record]) return;
        isSettled[record] = true;
        if (taken.insert(person).second) links[record] = person;
    };
    for (auto statement = log.rbegin(); statement != log.rend(); ++statement)
        if (const auto* said = statement->as<TreeLink>())
            settle(records.find(said->person), tree.find(said->inTree));
    for (int record = 0; record < records.size(); ++record)
        if (const int person = tree.find(records[record].identity); person != kNone) settle(record, person);

    const std::vector<DatesOfRecord> dates = datesOfRecords(records, table, log);
    std::map<int, std::vector<int>> claimants;
    for (int record = 0; record < records.size(); ++record) {
        if (isSettled[record] || records[record].name.empty()) continue;
        std::vector<int> bearers;
        const auto findBearersOf = [&](const std::string& name) {
            for (const PeopleByKey::Entry& each : tree.byFullName.with(name))
                if (!dates[record].speakAgainst(tree[each.person])) bearers.push_back(each.person);
        };
        findBearersOf(records[record].folded);
        if (bearers.size() == 1 && !taken.contains(bearers.front()))
            claimants[bearers.front()].push_back(record);
    }
    for (const auto& [person, own] : claimants) {
        // Of namesakes whom the user keeps apart, either might be meant.
        if (std::ranges::count(own, records[own.front()].folded,
                               [&](int each) { return records[each].folded; }) == 1)
            links[own.front()] = person;
    }
    return links;
}

}  // namespace likeness::people
