#include "core/album/exports/timelines.h"

#include <QObject>

#include <algorithm>
#include <set>

#include "core/album/exports/presence.h"
#include "core/album/exports/selection.h"

namespace likeness::exports {
namespace {

constexpr int kMostUnnamedPeople = 50;

void keepToSolo(std::vector<Appearance>& appearances, const std::set<people::FaceId>& ignored) {
    std::set<people::FaceId> own;
    for (const Appearance& appearance : appearances) own.insert(appearance.face->id);
    const auto hasCompany = [&](const Appearance& appearance) {
        return std::ranges::any_of(appearance.photo->faces, [&](people::FaceId face) {
            return !own.contains(face) && !ignored.contains(face);
        });
    };
    if (!std::ranges::all_of(appearances, hasCompany)) std::erase_if(appearances, hasCompany);
}

}  // namespace

bool isCopyOfPresent(const album::Snapshot& album, const people::Moment& moment) {
    return moment.copyOf != 0 && isFacePresent(*album.catalog, moment.copyOf);
}

std::vector<Timeline> timelines(const album::Snapshot& album, const Options& options) {
    const std::set<people::FaceId> ignored(album.result->ignored.begin(), album.result->ignored.end());
    const Selection selection(album, options);
    std::vector<Timeline> all;
    int unnamed = 0;
    for (const people::Person& person : album.result->people) {
        if (!selection.has(person) || (options.namedOnly && person.name.empty())) continue;
        // A face that stands alone and has no name is not taken for anybody.
        const bool claimsNothing = person.name.empty() && person.timeline.size() == 1;
        std::vector<Appearance> appearances;
        for (const people::Moment& moment : person.timeline) {
            if (options.confirmedOnly && !moment.confirmedMember) continue;
            const library::Face& face = album.catalog->faces.at(moment.face);
            const library::Photo& photo = album.catalog->photos.at(face.photo);
            if (!selection.shows(photo) || !isPresent(*album.catalog, photo)) continue;
            appearances.push_back({&moment, &face, &photo, !moment.confirmedMember && !claimsNothing,
                                   isCopyOfPresent(album, moment)});
        }
        if (options.solo) keepToSolo(appearances, ignored);
        std::set<people::PhotoId> seen;
        std::erase_if(appearances, [&](const Appearance& one) { return !seen.insert(one.photo->id).second; });
        if (appearances.empty()) continue;
        QString title = person.name.empty() ? QObject::tr("Person %1").arg(person.id)
                                            : QString::fromStdString(person.name);
        if (person.isNameGuessed) title = QObject::tr("probably %1").arg(title);
        const bool isFeatured =
            !person.name.empty() || !options.people.empty() ||
            (!person.bystander && appearances.size() > 1 && ++unnamed <= kMostUnnamedPeople);
        all.push_back({&person, title, std::move(appearances), isFeatured});
    }
    std::ranges::stable_partition(all,
                                  [](const Timeline& timeline) { return !timeline.person->name.empty(); });
    return all;
}

}  // namespace likeness::exports
