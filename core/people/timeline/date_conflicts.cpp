#include <algorithm>
#include <iterator>

#include "core/people/timeline/timelines.h"

namespace likeness::people {
namespace {

class ConflictFinder {
public:
    ConflictFinder(const FamilyModel& family, const StatedTimes& times) : family_(family), times_(times) {}

    void checkLife(int group, bool isBirthOutvoted) {
        const Life& life = *family_.lifeOf(group);
        const Row core = family_.coreOf(group);
        for (const int other : life.birth.disputedBy)
            report(Conflict::Kind::TwoBirths, core, {life.birth.statement, other});
        const std::size_t before = found.size();
        Row dated = kNone;
        for (const Row face : family_.partition.faces(group)) {
            if (!times_.dateOf(family_.pictureOf(face)).isKnown() ||
                family_.constraints.copyOf(face) != kNone)
                continue;
            checkPhoto(face, life);
            dated = face;
        }
        if (isBirthOutvoted && found.size() == before)
            report(Conflict::Kind::UnlikelyBirth, dated == kNone ? core : dated, {life.birth.statement});
    }

    void checkDates(const YearEstimate& estimate) {
        for (const auto& [id, said] : family_.dates.byPhoto()) {
            const int photo = family_.table.findPhoto(id);
            if (photo == kNone || family_.table.photo(photo).faces.empty()) continue;
            const Rows& faces = family_.table.photo(photo).faces;
            for (const int other : said.disputedBy)
                report(Conflict::Kind::TwoDates, faces.front(), {said.statement, other});
            const auto hasIt = [&](const Conflict& each) {
                return std::ranges::count(each.said, family_.log[said.statement]) > 0;
            };
            if (said.date && estimate.isDateOutvoted(photo) && std::ranges::none_of(found, hasIt))
                report(Conflict::Kind::UnlikelyDate, faces.front(), {said.statement});
        }
    }

    std::vector<Conflict> found;

private:
    void checkPhoto(Row face, const Life& life) {
        const PhotoDate& date = times_.dateOf(family_.pictureOf(face));
        const int dating = date.source == DateSource::Said
                               ? family_.dates.saidOf(family_, family_.pictureOf(face))->statement
                               : kNone;
        const DateRange taken = date.range.widest();
        if (life.death.date && taken.from > life.death.date->widest().to)
            return report(Conflict::Kind::AfterDeath, face, {life.death.statement, dating});
        if (!life.birth.date) return;
        const DateRange born = life.birth.date->widest();
        if (taken.to < born.from)
            return report(Conflict::Kind::BeforeBirth, face, {life.birth.statement, dating});
        const int age = family_.dates.ageStatement(family_.table[face].id);
        if (age == kNone) return;
        const int years = *family_.log[age].as<StatedAge>()->years;
        if (years < fullYears(born.to, taken.from) || years > fullYears(born.from, taken.to))
            report(Conflict::Kind::WrongAge, face, {age, life.birth.statement, dating});
    }

    void report(Conflict::Kind kind, Row face, const std::vector<int>& statements) {
        // Between the tree and a file's date there is no statement to withdraw.
        if (std::ranges::max(statements) == kNone) return;
        Conflict& conflict = found.emplace_back(Conflict{kind, {}, family_.table[face].id});
        for (const int index : statements)
            if (index != kNone) conflict.said.push_back(family_.log[index]);
    }

    const FamilyModel& family_;
    const StatedTimes& times_;
};

}  // namespace

std::vector<Conflict> conflictsAmongDates(const FamilyModel& family, const StatedTimes& times,
                                          const YearEstimate& estimate) {
    ConflictFinder finder(family, times);
    for (int group = 0; family.constraints.hasLives() && group < family.partition.slots(); ++group)
        if (family.partition.size(group) > 0 && family.lifeOf(group))
            finder.checkLife(group, estimate.isBirthOutvoted(group));
    finder.checkDates(estimate);
    std::ranges::copy_if(times.conflicts(), std::back_inserter(finder.found),
                         [](const Conflict& each) { return each.kind != Conflict::Kind::Circle; });
    std::ranges::stable_sort(finder.found, {},
                             [](const Conflict& each) { return std::pair(each.kind, each.face); });
    return std::move(finder.found);
}

}  // namespace likeness::people
