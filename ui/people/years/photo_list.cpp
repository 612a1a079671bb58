#include "ui/people/years/photo_list.h"

#include <QRegularExpression>

#include <limits>

#include "core/common/dates/date_parser.h"
#include "ui/people/document/names.h"

namespace likeness::ui::people_workspace {
namespace {

using PeopleMeant = QSet<const Person*>;

/// Those with that whole name, or else those with a word that begins so.
PeopleMeant peopleCalled(const Overview& overview, const QString& typed) {
    const QString wanted = searchable(typed.simplified());
    PeopleMeant whole;
    PeopleMeant begun;
    for (const Person& person : overview.result().people) {
        if (person.name.empty()) continue;
        const QString name = searchable(QString::fromStdString(person.name));
        if (name == wanted) whole << &person;
        if ((' ' + name).contains(' ' + wanted)) begun << &person;
    }
    return whole.isEmpty() ? begun : whole;
}

/// Throws people::UnfitAnswer.
std::vector<PeopleMeant> readPeople(const Overview& overview, const QString& typed) {
    if (typed.trimmed().isEmpty()) return {};
    if (const PeopleMeant one = peopleCalled(overview, typed); !one.isEmpty()) return {one};
    const QRegularExpression separator("[,&+]|\\s" + PhotoList::tr("and") + "(\\s|$)",
                                       QRegularExpression::CaseInsensitiveOption);
    std::vector<PeopleMeant> all;
    for (const QString& name : typed.split(separator)) {
        if (name.trimmed().isEmpty()) continue;
        all.push_back(peopleCalled(overview, name));
        if (all.back().isEmpty())
            throw people::UnfitAnswer(
                PhotoList::tr("Nobody is called “%1”.").arg(name.trimmed()).toStdString());
    }
    return all;
}

enum class Presence { Absent, Guessed, Confirmed };

Presence presenceOf(const Overview& overview, const library::Photo& photo,
                    const std::vector<PeopleMeant>& wanted) {
    Presence weakest = Presence::Confirmed;
    for (const PeopleMeant& people : wanted) {
        Presence best = Presence::Absent;
        for (const FaceId face : photo.faces)
            if (people.contains(overview.personOf(face)))
                best = std::max(best, overview.isGuessed(face) ? Presence::Guessed : Presence::Confirmed);
        weakest = std::min(weakest, best);
    }
    return weakest;
}

/// An estimate, or a span, counts by its likeliest year, under which it is listed.
bool isWithin(const people::PhotoDate& date, const people::DateRange& wanted) {
    if (date.isStated() && date.from() == date.to()) return date.range.overlaps(wanted);
    return date.isKnown() && date.best >= wanted.firstYear() && date.best <= wanted.lastYear();
}

bool hasWords(const Overview& overview, const library::Photo& photo, const QStringList& words) {
    if (words.isEmpty()) return true;
    const QString text = searchable(overview.captionOf(photo) + '\n' + overview.placeOf(photo) + '\n' +
                                    photo.paths.join('\n'));
    return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word); });
}

}  // namespace

PhotoList PhotoList::of(const Overview& overview, const PhotoFilter& filter, const std::stop_token& stop) {
    PhotoList list;
    std::vector<PeopleMeant> wanted;
    std::optional<people::DateRange> years;
    try {
        wanted = readPeople(overview, filter.people);
        if (!filter.years.trimmed().isEmpty()) years = dates::parseDate(filter.years.toStdString()).widest();
    } catch (const std::invalid_argument& unfit) {
        list.problem = QString::fromUtf8(unfit.what());
        return list;
    }
    const QStringList words = searchable(filter.text).simplified().split(' ', Qt::SkipEmptyParts);

    struct Row {
        int year;
        people::Seconds time;
        const library::Photo* photo;
    };
    constexpr int kUndated = std::numeric_limits<int>::max();
    std::vector<Row> rows;
    for (const auto& [id, photo] : overview.catalog().photos) {
        if (stop.stop_requested()) return list;
        if (!overview.isShown(photo)) continue;
        const Presence presence = presenceOf(overview, photo, wanted);
        const people::PhotoDate date = overview.dateOf(photo);
        if (presence == Presence::Absent || (years && !isWithin(date, *years))) continue;
        // A search by text may be for a copy's file.
        if (words.isEmpty() ? overview.isCopy(photo) : !hasWords(overview, photo, words)) continue;
        if (presence == Presence::Guessed) list.byGuess << id;
        rows.push_back({date.isKnown() ? date.best : kUndated, date.range.middle(), &photo});
    }
    std::ranges::stable_sort(
        rows, {}, [](const Row& row) { return std::tie(row.year, row.time, row.photo->paths.first()); });
    list.photos.reserve(rows.size());
    for (const Row& row : rows) {
        const int year = row.year == kUndated ? 0 : row.year;
        if (list.years.empty() || list.years.back().year != year)
            list.years.push_back({year, static_cast<int>(list.photos.size()), 0});
        ++list.years.back().count;
        list.photos.push_back(row.photo->id);
    }
    return list;
}

}  // namespace likeness::ui::people_workspace
