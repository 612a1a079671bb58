#include "core/people/evidence/said_date.h"

namespace likeness::people {

SaidDate::SaidDate(Log log, std::span<const int> statements) {
    for (const int index : statements) {
        const Statement& said = log[index];
        const std::optional<DateRange> given = said.date();
        if (!said.isAnswer()) disputedBy.clear();
        if (said.isAnswer() && !given) continue;
        if (given) disputedBy.push_back(index);
        const auto narrows = [&] {
            return log[statement].isGuestsAnswer() && given->widest().from >= date->widest().from &&
                   given->widest().to <= date->widest().to;
        };
        if (said.isGuestsAnswer() && date && !narrows()) continue;
        date = given;
        statement = index;
    }
    std::erase_if(disputedBy,
                  [&](int index) { return log[index].date()->widest().overlaps(date->widest()); });
}

}  // namespace likeness::people
