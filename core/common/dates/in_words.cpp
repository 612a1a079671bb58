#include "core/common/dates/in_words.h"

#include <QDate>

#include "core/common/dates/wording.h"
#include "core/common/languages/language.h"

namespace likeness::dates {

QString inWords(const DateRange& range, const languages::Language& language) {
    const Wording wording = wordingOf(range);
    const QString format = wording.unit == Wording::Unit::Year    ? "yyyy"
                           : wording.unit == Wording::Unit::Month ? language.translate("Dates", "MMMM yyyy")
                                                                  : language.translate("Dates", "d MMM yyyy");
    const auto written = [&](const CalendarDay& date) {
        return language.locale().toString(QDate(date.year, date.month, date.day), format);
    };
    QString start = written(wording.first);
    if (wording.form == Wording::Form::Decade)
        start = language.translate("Dates", "%1s", "decade").arg(start);
    if (range.approximate) start = language.translate("Dates", "c. %1").arg(start);
    switch (wording.form) {
        case Wording::Form::Single:
        case Wording::Form::Decade:
            break;
        case Wording::Form::Span:
            return language.translate("Dates", "%1 to %2").arg(start, written(wording.last));
        case Wording::Form::Before:
            return language.translate("Dates", "before %1").arg(start);
        case Wording::Form::After:
            return language.translate("Dates", "after %1").arg(start);
    }
    return start;
}

QString inWords(const DateRange& range) {
    return inWords(range, {});
}

QString estimateInWords(int year, const languages::Language& language) {
    return language.translate("Dates", "about %1").arg(year);
}

}  // namespace likeness::dates
