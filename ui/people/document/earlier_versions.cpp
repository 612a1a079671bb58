#include "ui/people/document/earlier_versions.h"

namespace likeness::ui::people_workspace {

QSet<people::PhotoId> earlierVersionsIn(const library::Catalog& catalog) {
    QMultiHash<QString, people::PhotoId> missing;
    for (const auto& [id, photo] : catalog.photos)
        if (photo.missing) missing.insert(photo.paths.first(), id);
    QSet<people::PhotoId> earlier;
    if (missing.isEmpty()) return earlier;
    for (const auto& [id, photo] : catalog.photos)
        for (const QString& path : photo.missing ? QStringList() : photo.paths)
            for (const people::PhotoId old : missing.values(path)) earlier << old;
    return earlier;
}

std::shared_ptr<const people::Result> resultWithout(const QSet<people::PhotoId>& photos,
                                                    const album::Snapshot& snapshot) {
    using people::Moment;
    if (photos.isEmpty()) return snapshot.result;
    const auto isGone = [&](people::FaceId face) {
        return face != 0 && photos.contains(snapshot.catalog->faces.at(face).photo);
    };
    auto result = std::make_shared<people::Result>(*snapshot.result);
    for (people::Person& person : result->people) {
        std::vector<Moment>& timeline = person.timeline;
        for (std::size_t i = 0; i < timeline.size(); ++i) {
            if (isGone(timeline[i].copyOf)) timeline[i].copyOf = 0;
            if (i > 0 && isGone(timeline[i - 1].face))
                timeline[i].confirmedAfterPrevious &= timeline[i - 1].confirmedAfterPrevious;
        }
        if (std::erase_if(timeline, [&](const Moment& each) { return isGone(each.face); }) == 0 ||
            timeline.empty())
            continue;
        const people::FaceId surest = std::ranges::max(timeline, {}, &Moment::confirmedMember).face;
        for (people::FaceId* face : {&person.id, &person.anchor})
            if (isGone(*face)) *face = surest;
        if (isGone(person.cover)) person.cover = 0;
        if (isGone(person.latest))
            std::tie(person.latest, person.latestConfirmed) = std::pair(timeline.back().face, false);
        if (isGone(person.latestSolo))
            std::tie(person.latestSolo, person.latestSoloConfirmed) = std::pair(person.latest, false);
    }
    std::erase_if(result->people, [](const people::Person& person) { return person.timeline.empty(); });
    std::erase_if(result->ignored, isGone);
    return result;
}

}  // namespace likeness::ui::people_workspace
