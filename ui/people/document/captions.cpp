#include "ui/people/document/captions.h"

#include <QLocale>
#include <QTimeZone>

namespace likeness::ui::people_workspace {

QString Captions::photos(qint64 count) {
    return count == 1 ? tr("1 photo") : tr("%L1 photos").arg(count);
}

QString Captions::faces(qint64 count) {
    return count == 1 ? tr("1 face") : tr("%L1 faces").arg(count);
}

QString Captions::people(qint64 count) {
    return count == 1 ? tr("1 person") : tr("%L1 people").arg(count);
}

QString Captions::answers(qint64 count) {
    return count == 1 ? tr("1 answer") : tr("%L1 answers").arg(count);
}

QString Captions::name(const Person& person) {
    if (!person.name.empty()) return QString::fromStdString(person.name);
    return person.bystander ? tr("Bystander") : tr("Unnamed");
}

QString Captions::nameAndSize(const Person& person) {
    return name(person) + " · " + photos(std::ssize(person.timeline));
}

QString Captions::when(const people::Moment& moment) {
    const auto day = [](qint64 seconds) {
        return QDateTime::fromSecsSinceEpoch(seconds, QTimeZone::utc()).date();
    };
    if (!moment.notBefore && !moment.notAfter) return tr("Undated");
    if (!moment.notAfter) return tr("%1 or later").arg(day(*moment.notBefore).year());
    if (!moment.notBefore) return tr("%1 or earlier").arg(day(*moment.notAfter).year());
    const QDate from = day(*moment.notBefore);
    const QDate to = day(*moment.notAfter);
    if (from == to) return QLocale().toString(from, tr("d MMM yyyy"));
    if (from.year() == to.year()) return tr("During %1").arg(from.year());
    return tr("%1 to %2").arg(from.year()).arg(to.year());
}

QString Captions::timeLeft(double seconds) {
    if (seconds < 55) return tr("about %1 s left").arg(5 * (static_cast<int>(seconds) / 5 + 1));
    const int minutes = qRound(seconds / 60);
    if (minutes < 60) return tr("about %1 min left").arg(minutes);
    return tr("about %1 h %2 min left").arg(minutes / 60).arg(minutes % 60);
}

}  // namespace likeness::ui::people_workspace
