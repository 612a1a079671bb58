#include "core/people/values/kinds/dates.h"

#include "core/common/dates/date_parser.h"

namespace likeness::people {
namespace {

Step dated(EntryKind kind, FaceId face, const Answer& answer) {
    if (isChoice(answer, Choice::Unsure)) return answered(kind, face);
    if (const auto* date = std::get_if<DateText>(&answer))
        return answered(kind, face, {}, parseDate(date->text).text());
    throw UnfitAnswer("The answer must be a date or unsure.");
}

}  // namespace

Step WhenQuestion::stepFor(const Answer& answer) const {
    return isChoice(answer, Choice::Ignore) ? answered(EntryKind::Ignore, face)
                                            : dated(EntryKind::Taken, face, answer);
}

Step BornQuestion::stepFor(const Answer& answer) const {
    return dated(EntryKind::Born, person.front(), answer);
}

}  // namespace likeness::people
