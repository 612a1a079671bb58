#include "ui/people/document/overview.h"

namespace likeness::ui::people_workspace {

Overview::Overview(album::Snapshot snapshot) : snapshot_(std::move(snapshot)) {
    owners_.reserve(std::ssize(catalog().faces));
    for (const Person& person : result().people) {
        for (const people::Moment& moment : person.timeline) {
            owners_.insert(moment.face, &person);
            totals_.confirmedFaces += moment.confirmedMember && person.timeline.size() > 1;
            totals_.confirmedLinks += moment.confirmedAfterPrevious && &moment != &person.timeline.front();
        }
        const int size = static_cast<int>(person.timeline.size());
        totals_.faces += size;
        totals_.links += size - 1;
        totals_.bystanders += person.bystander;
        totals_.seenAgain += size > 1;
        totals_.withConfirmedLatest += size > 1 && person.latestConfirmed && person.latestSoloConfirmed;
    }
    totals_.photos = static_cast<int>(catalog().photos.size());
    for (const auto& [id, photo] : catalog().photos) totals_.missingPhotos += photo.missing;
}

const library::Face* Overview::face(FaceId id) const {
    const auto found = catalog().faces.find(id);
    return found == catalog().faces.end() ? nullptr : &found->second;
}

const library::Photo* Overview::photoOf(FaceId id) const {
    const library::Face* known = face(id);
    return known ? &catalog().photos.at(known->photo) : nullptr;
}

people::PhotoDate Overview::dateOf(const library::Photo& photo) const {
    people::FileDates dates;
    if (photo.taken.isValid()) dates.captured = people::DateRange::at(photo.taken.toSecsSinceEpoch());
    return result().dateOf(photo.id, dates);
}

QString Overview::pathOf(const library::Photo& photo) const {
    return catalog().folder + '/' + photo.paths.first();
}

bool isConfirmedLatest(const Person& person, FaceId face) {
    if (face == person.latest) return person.latestConfirmed || person.timeline.size() == 1;
    return face == person.latestSolo && person.latestSoloConfirmed;
}

Faces facesOf(const Person& person) {
    Faces faces;
    faces.reserve(person.timeline.size());
    for (const people::Moment& moment : person.timeline) faces.push_back(moment.face);
    return faces;
}

}  // namespace likeness::ui::people_workspace
