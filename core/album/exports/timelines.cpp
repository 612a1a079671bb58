#include "core/album/exports/timelines.h"

#include <QObject>

#include <algorithm>
#include <set>

namespace likeness::exports {
namespace {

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

std::vector<Timeline> timelines(const album::Snapshot& album, const Options& options) {
    const std::set<people::FaceId> ignored(album.result->ignored.begin(), album.result->ignored.end());
    std::vector<Timeline> all;
    for (const people::Person& person : album.result->people) {
        if (options.namedOnly && person.name.empty()) continue;
        // A face that stands alone and has no name is not taken for anybody.
        const bool claimsNothing = person.name.empty() && person.timeline.size() == 1;
        std::vector<Appearance> appearances;
        for (const people::Moment& moment : person.timeline) {
            if (options.confirmedOnly && !moment.confirmedMember) continue;
            const library::Face& face = album.catalog->faces.at(moment.face);
            appearances.push_back({&moment, &face, &album.catalog->photos.at(face.photo),
                                   !moment.confirmedMember && !claimsNothing});
        }
        if (options.solo) keepToSolo(appearances, ignored);
        std::set<people::PhotoId> seen;
        std::erase_if(appearances, [&](const Appearance& one) { return !seen.insert(one.photo->id).second; });
        if (appearances.empty()) continue;
        const QString title = person.name.empty() ? QObject::tr("Person %1").arg(person.id)
                                                  : QString::fromStdString(person.name);
        all.push_back({&person, title, std::move(appearances)});
    }
    std::ranges::stable_partition(all,
                                  [](const Timeline& timeline) { return !timeline.person->name.empty(); });
    return all;
}

}  // namespace likeness::exports
