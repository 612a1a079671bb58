#include "core/common/dates/in_words.h"

#include <QDate>
#include <QLocale>
#include <QObject>

#include "core/common/dates/wording.h"

namespace likeness::dates {

QString inWords(const DateRange& range) {
    const Wording wording = wordingOf(range);
    const QString format = wording.unit == Wording::Unit::Year    ? "yyyy"
                           : wording.unit == Wording::Unit::Month ? QObject::tr("MMMM yyyy")
                                                                  : QObject::tr("d MMM yyyy");
    const auto written = [&](const CalendarDay& date) {
        return QLocale().toString(QDate(date.year, date.month, date.day), format);
    };
    QString start = written(wording.first);
    if (range.approximate) start = QObject::tr("c. %1").arg(start);
    switch (wording.form) {
        case Wording::Form::Single:
            break;
        case Wording::Form::Decade:
            return QObject::tr("%1s").arg(start);
        case Wording::Form::Span:
            return QObject::tr("%1 to %2").arg(start, written(wording.last));
        case Wording::Form::Before:
            return QObject::tr("before %1").arg(start);
        case Wording::Form::After:
            return QObject::tr("after %1").arg(start);
    }
    return start;
}

}  // namespace likeness::dates
