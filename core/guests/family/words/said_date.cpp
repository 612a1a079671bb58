#include "core/guests/family/words/said_date.h"

#include <algorithm>

#include "core/common/dates/recollection.h"
#include "core/guests/family/words/phrases.h"

namespace likeness::guests {
namespace {

bool isOnlyDate(QString words) {
    static const QRegularExpression kFrame =
        phrasePattern(R"({it is}|{is}|{auxiliary}|\b(?:I|it|ich|je|yo|que)\b)");
    return dates::hasOnlyDateWords(words.remove(kFrame));
}

}  // namespace

SaidDate readDate(const QString& words) {
    static const QRegularExpression kClauseEnd = phrasePattern(R"([,;:(]|\h[–—-]\h|(?<=\d)\h(?={aside}))");
    const std::optional<dates::DateRange> date = dates::recollectedDate(words);
    if (!date) return {};
    const auto isDateClause = [](const QString& clause) {
        return isOnlyDate(clause) && dates::recollectedDate(clause);
    };
    const bool isBare = isOnlyDate(words);
    return {date, isBare && !dates::namesSeason(words) ? QString() : words,
            isBare || std::ranges::any_of(words.split(kClauseEnd), isDateClause), isBare};
}

}  // namespace likeness::guests
