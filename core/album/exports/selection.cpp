#include "core/album/exports/selection.h"

#include <algorithm>

#include "core/album/exports/job.h"
#include "core/album/session/names.h"
#include "core/common/io/failure.h"

namespace likeness::exports {

Selection::Selection(const album::Snapshot& album, const Options& options)
    : album_(album), options_(options) {
    for (const people::Person& person : album.result->people) {
        if (options.people.empty() || !has(person)) continue;
        for (const people::Moment& moment : person.timeline)
            if (moment.confirmedMember || !options.confirmedOnly)
                photosOfPeople_.insert(album.catalog->faces.at(moment.face).photo);
    }
}

bool Selection::has(const people::Person& person) const {
    return options_.people.empty() || std::ranges::count(options_.people, person.id) > 0;
}

bool Selection::has(const library::Photo& photo) const {
    if (!options_.people.empty() && !photosOfPeople_.contains(photo.id)) return false;
    if (!options_.years) return true;
    const people::PhotoDate date = dateOf(album_, photo);
    const people::DateRange years = options_.years->widest();
    return date.isKnown() && date.best >= years.firstYear() && date.best <= years.lastYear();
}

void Selection::requireSomePhoto() const {
    if (isLimited() &&
        std::ranges::none_of(album_.catalog->photos, [&](const auto& each) { return has(each.second); }))
        throw io::Failure(QObject::tr("No photo is of the people and years that were chosen."));
}

std::vector<people::PersonId> peopleCalled(const album::Snapshot& album, const QString& name) {
    const QString wanted = album::foldedName(name);
    const auto isWanted = [&](const std::string& each) {
        return !each.empty() && album::foldedName(QString::fromStdString(each)) == wanted;
    };
    std::vector<people::PersonId> found;
    for (const people::Person& person : album.result->people)
        if (isWanted(person.name) || std::ranges::any_of(person.otherNames, isWanted) ||
            QString::number(person.id) == wanted)
            found.push_back(person.id);
    return found;
}

}  // namespace likeness::exports
