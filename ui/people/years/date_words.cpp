#include "ui/people/years/date_words.h"

#include "core/common/dates/in_words.h"
#include "ui/people/document/captions.h"

namespace likeness::ui::people_workspace {

using people::DateSource;

QString DateWords::stated(const people::DateRange& range) {
    return dates::inWords(range);
}

QString DateWords::brief(const people::PhotoDate& date) {
    if (date.isStated()) return stated(date.range);
    if (date.isKnown()) return tr("about %1").arg(date.best);
    if (date.why.afterYear != 0) return tr("%1 or later").arg(date.why.afterYear);
    return date.why.beforeYear != 0 ? tr("%1 or earlier").arg(date.why.beforeYear) : tr("Undated");
}

QString DateWords::when(const people::PhotoDate& date) {
    if (date.source != DateSource::Estimate || date.from() == date.to()) return brief(date);
    return tr("about %1, probably between %2 and %3").arg(date.best).arg(date.from()).arg(date.to());
}

QString DateWords::age(const std::optional<people::Age>& age) {
    if (!age) return {};
    if (age->years == 0) return age->isExact ? tr("under 1") : tr("a baby");
    return (age->isExact ? tr("aged %1") : tr("about %1")).arg(age->years);
}

QString DateWords::life(const Person& person) {
    if (person.born && person.died) return tr("%1 to %2").arg(stated(*person.born), stated(*person.died));
    if (person.born) return tr("born %1").arg(stated(*person.born));
    return person.died ? tr("died %1").arg(stated(*person.died)) : QString();
}

QString DateWords::summary(const Overview& overview, const library::Photo& photo) {
    const people::PhotoDate date = overview.dateOf(photo);
    QStringList parts{when(date)};
    for (const FaceId face : photo.faces) {
        const Person* person = overview.personOf(face);
        if (!person || person->name.empty()) continue;
        if (const QString years = age(person->ageAt(*overview.momentOf(face), date)); !years.isEmpty())
            parts << Captions::nameOf(overview, face) + ' ' + years;
    }
    return parts.join('\n');
}

QString DateWords::witness(const Overview& overview, FaceId face) {
    const Person& person = *overview.personOf(face);
    const QString name = QString::fromStdString(person.name);
    const bool isSure = !name.isEmpty() && !overview.isGuessed(face);
    QStringList aside;
    if (!isSure && !name.isEmpty()) aside << tr("probably %1").arg(name);
    if (person.born) aside << tr("born %1").arg(stated(*person.born));
    const QString who = isSure ? name : tr("somebody");
    return aside.isEmpty() ? who : tr("%1 (%2)").arg(who, aside.join(", "));
}

QString DateWords::grounds(const Overview& overview, const people::Grounds& why) {
    QStringList sentences;
    if (why.written == people::Grounds::Written::Caption)
        sentences << tr("The caption mentions this date, but nobody has confirmed it.");
    else if (why.written == people::Grounds::Written::SideOfDispute)
        sentences << tr("Its files give two different dates, and this is the likelier.");
    else if (overview.personOf(why.statedAge))
        sentences
            << tr("The year is estimated from the age given for %1.").arg(witness(overview, why.statedAge));
    else if (overview.personOf(why.looks))
        sentences << (why.people > 2 ? tr("The year is estimated from how old %1 and the others look.")
                      : why.people == 2
                          ? tr("The year is estimated from how old %1 and one other person look.")
                          : tr("The year is estimated from how old %1 looks."))
                         .arg(witness(overview, why.looks));
    else if (const library::Photo* neighbour = overview.photo(why.neighbour))
        sentences << tr("The year is estimated from the photos beside it, such as %1.")
                         .arg(neighbour->paths.first().section('/', -1));
    else
        sentences << tr("The year is an estimate.");
    if (why.afterYear != 0 && why.beforeYear != 0)
        sentences << tr("It comes between photos of %1 and %2.").arg(why.afterYear).arg(why.beforeYear);
    else if (why.afterYear != 0)
        sentences << tr("It comes after a photo of %1.").arg(why.afterYear);
    else if (why.beforeYear != 0)
        sentences << tr("It comes before a photo of %1.").arg(why.beforeYear);
    return sentences.join(' ');
}

QString DateWords::why(const Overview& overview, const library::Photo& photo) {
    const people::PhotoDate date = overview.dateOf(photo);
    const QString refuted =
        date.captureRefuted ? ' ' + tr("The date in its file is not when it was taken.") : "";
    switch (date.source) {
        case DateSource::Metadata:
            return tr("The date is stored in the photo's file.");
        case DateSource::Path:
            return tr("The name of its file or folder says so.") + refuted;
        case DateSource::Said:
            if (const auto guest = overview.result().datedBy.find(photo.id);
                guest != overview.result().datedBy.end())
                return tr("%1 gave this date.").arg(QString::fromStdString(guest->second)) + refuted;
            return tr("This date was typed in.") + refuted;
        case DateSource::Estimate:
            return grounds(overview, date.why) + refuted;
        case DateSource::Unknown:
            break;
    }
    return (photo.faces.empty() ? tr("Nothing dates it yet.")
                                : tr("Nothing dates it yet. The birth year of somebody in it would help.")) +
           refuted;
}

}  // namespace likeness::ui::people_workspace
