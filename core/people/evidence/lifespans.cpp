#include "core/people/evidence/lifespans.h"

namespace likeness::people {

Lifespans::Lifespans(Log log) {
    for (const Statement& statement : log)
        if (reads(statement.entry.kind)) stated_.add(statement.entry, statement.position);
}

Years Lifespans::of(const FaceTable& table, const Rows& faces) const {
    Years years;
    if (isEmpty()) return years;
    using Last = const StatedDates::Stated<DateRange>*;
    Last birth = nullptr;
    Last death = nullptr;
    const auto takeIfLater = [&](Last& last, const StatedDates::ByFace<DateRange>& all, Row row) {
        const auto found = all.find(table[row].id);
        if (found == all.end() || (last != nullptr && !last->givesWayTo(found->second))) return;
        last = &found->second;
        years.withLife = row;
    };
    for (const Row row : faces) {
        takeIfLater(death, stated_.deaths(), row);
        takeIfLater(birth, stated_.births(), row);
        const PhotoDate date = stated_.dateOf(table, table[row].photo);
        if (!date.isStated()) continue;
        years.firstPhoto = std::min(years.firstPhoto, date.to());
        // A scanner dates a print long after its people have died.
        if (date.source != DateSource::Metadata) years.lastPhoto = std::max(years.lastPhoto, date.from());
    }
    if (birth != nullptr && birth->value) years.born = birth->value->widest().firstYear();
    if (death != nullptr && death->value) years.died = death->value->widest().lastYear();
    return years;
}

}  // namespace likeness::people
