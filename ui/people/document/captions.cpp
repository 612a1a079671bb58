#include "ui/people/document/captions.h"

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
    if (person.isNameGuessed) return tr("%1?").arg(QString::fromStdString(person.name));
    if (!person.name.empty()) return QString::fromStdString(person.name);
    return person.bystander ? tr("Bystander") : tr("Unnamed");
}

QString Captions::speaker(const people::Statement& statement) {
    return statement.answerer.empty() ? tr("You") : QString::fromStdString(statement.answerer);
}

QString Captions::nameOf(const Overview& overview, FaceId face) {
    const Person* person = overview.personOf(face);
    if (!person) return tr("Ignored");
    return hasStatedName(*person) && overview.isGuessed(face) ? tr("%1?").arg(name(*person)) : name(*person);
}

QString Captions::fileName(const Overview& overview, FaceId face) {
    return overview.photoOf(face)->paths.first().section('/', -1);
}

QString Captions::photosAndYears(const Overview& overview, const Person& person) {
    qint64 all = 0;
    qint64 guessed = 0;
    qint64 dated = 0;
    // A year, and whether it is stated. Of two equal years, the stated one is kept.
    std::optional<std::pair<int, bool>> first;
    std::optional<std::pair<int, bool>> last;
    for (const people::Moment& moment : person.timeline) {
        if (moment.copyOf != 0) continue;
        ++all;
        guessed += overview.isGuessed(moment.face);
        const people::PhotoDate date = overview.dateOf(*overview.photoOf(moment.face));
        if (!date.isKnown()) continue;
        ++dated;
        const std::pair year(date.best, date.isStated() && date.from() == date.to());
        if (!first || year.first < first->first || (year.first == first->first && year.second)) first = year;
        if (!last || year > *last) last = year;
    }
    const QString count =
        guessed == 0 ? photos(all) : tr("%1 (%L2 confirmed)").arg(photos(all)).arg(all - guessed);
    if (!first) return count;
    const auto words = [](std::pair<int, bool> year) {
        return year.second ? QString::number(year.first) : tr("about %1").arg(year.first);
    };
    const QString years = first == last ? words(*first) : tr("%1 to %2").arg(words(*first), words(*last));
    return count + ", " + (dated == all ? years : tr("%L1 dated: %2").arg(dated).arg(years));
}

QString Captions::nameAndSize(const Person& person) {
    return name(person) + " · " + photos(countPhotos(person));
}

QString Captions::named(const Overview::Totals& totals) {
    return tr("%1 named · %L2 of %3 confirmed")
        .arg(people(totals.named))
        .arg(totals.confirmedFaces)
        .arg(faces(totals.faces));
}

QString Captions::dated(const Overview::Totals& totals) {
    const QString stated = tr("%L1 of %2 dated").arg(totals.datedPhotos).arg(photos(totals.photos));
    return totals.estimatedPhotos == 0 ? stated
                                       : tr("%1, %L2 more estimated").arg(stated).arg(totals.estimatedPhotos);
}

QString Captions::minutesLeft(double seconds) {
    constexpr int kHalvesBelow = 10;  // minutes, so that a few answers make a difference
    const int halves = qRound(seconds / 30);
    if (halves < 2) return tr("Less than a minute left");
    if (halves == 2) return tr("About a minute left");
    if (halves >= 2 * kHalvesBelow) return tr("About %L1 minutes left").arg(qRound(seconds / 60));
    return tr("About %1 minutes left").arg(QString::number(halves / 2) + (halves % 2 == 0 ? "" : "½"));
}

QString Captions::timeLeft(double seconds) {
    if (seconds < 55) return tr("about %1 s left").arg(5 * (static_cast<int>(seconds) / 5 + 1));
    const int minutes = qRound(seconds / 60);
    if (minutes < 60) return tr("about %1 min left").arg(minutes);
    return tr("about %1 h %2 min left").arg(minutes / 60).arg(minutes % 60);
}

}  // namespace likeness::ui::people_workspace
