#include "ui/people/years/date_words.h"

#include <QLocale>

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
    if (date.source != DateSource::Estimate) return brief(date);
    if (date.from() == date.to()) return tr("about %1 (worked out)").arg(date.best);
    return tr("about %1 (%2 to %3)").arg(date.best).arg(date.from()).arg(date.to());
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
    return parts.join(", ");
}

QString DateWords::grounds(const Overview& overview, const people::Grounds& why) {
    QStringList parts;
    for (const FaceId face : {why.statedAge, why.looks}) {
        const Person* person = overview.personOf(face);
        if (!person) continue;
        const QString name = person->name.empty() ? tr("somebody in it") : Captions::nameOf(overview, face);
        const QString basis =
            person->born ? tr("born %1").arg(stated(*person->born)) : tr("going by their other photos");
        parts << (face == why.statedAge ? tr("the age given for %1 (%2)") : tr("how old %1 looks (%2)"))
                     .arg(name, basis);
        break;
    }
    if (why.people > 1)
        parts << (why.people == 2 ? tr("one other person in it")
                                  : tr("%1 other people in it").arg(why.people - 1));
    if (const library::Photo* neighbour = overview.photo(why.neighbour))
        parts << tr("the photos beside it, such as %1").arg(neighbour->paths.first().section('/', -1));
    if (why.afterYear != 0) parts << tr("its place after a photo of %1").arg(why.afterYear);
    if (why.beforeYear != 0) parts << tr("its place before a photo of %1").arg(why.beforeYear);
    return parts.isEmpty() ? tr("a copy of it") : QLocale().createSeparatedList(parts);
}

QString DateWords::why(const Overview& overview, const library::Photo& photo) {
    const people::PhotoDate date = overview.dateOf(photo);
    const QString refuted =
        date.captureRefuted ? ' ' + tr("The date in its file is not when it was taken.") : "";
    switch (date.source) {
        case DateSource::Metadata:
            return tr("From the photo's own metadata.");
        case DateSource::Path:
            return tr("From the name of its file or folder.") + refuted;
        case DateSource::Said:
            return tr("This date was typed in.") + refuted;
        case DateSource::Estimate:
            return tr("An estimate, from %1.").arg(grounds(overview, date.why)) + refuted;
        case DateSource::Unknown:
            break;
    }
    return (photo.faces.empty() ? tr("Nothing dates it yet.")
                                : tr("Nothing dates it yet. The birth year of somebody in it would help.")) +
           refuted;
}

}  // namespace likeness::ui::people_workspace
