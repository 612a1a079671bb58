#include "core/people/values/kinds/dates.h"

#include <optional>

#include "core/people/values/kinds/dates.h"

namespace likeness::people {
namespace {

std::optional<DateRange> dateIn(const Answer& answer) {
    if (const auto* date = std::get_if<DateRange>(&answer)) return *date;
    if (isChoice(answer, Choice::Unsure)) return std::nullopt;
    throw UnfitAnswer("The answer must be a date or unsure.");
}

}  // namespace

Step WhenQuestion::stepFor(const Answer& answer) const {
    if (isChoice(answer, Choice::Ignore)) return answered(Ignoring{{face}});
    return answered(Dating{.date = dateIn(answer), .shown = face});
}

Step BornQuestion::stepFor(const Answer& answer) const {
    return answered(LifeEvent{LifeEvent::Kind::Birth, person.front(), identity, dateIn(answer)});
}

}  // namespace likeness::people
