#include "ui/people/document/overview.h"

#include "ui/people/document/earlier_versions.h"

namespace likeness::ui::people_workspace {

Overview::Overview(album::Snapshot snapshot)
    : snapshot_(std::move(snapshot)),
      earlierVersions_(earlierVersionsIn(catalog())),
      result_(resultWithout(earlierVersions_, snapshot_)) {
    places_.reserve(std::ssize(catalog().faces));
    for (const Person& person : result().people)
        for (const people::Moment& moment : person.timeline) places_.insert(moment.face, {&person, &moment});
    countPeople();
    countAllPhotos();
    QSet<FaceId> listed;
    for (const people::Answerer& answerer : result().answerers)
        for (const FaceId id : answerer.unknown)
            if (personOf(id) && !listed.contains(id)) unknown_.push_back(*listed.insert(id));
}

void Overview::countPeople() {
    for (const Person& person : result().people) {
        const std::vector<people::Moment> shown = withoutCopies(person);
        const auto countOf = [&](bool people::Moment::*flag) {
            return static_cast<int>(std::ranges::count(shown, true, flag));
        };
        const int size = static_cast<int>(shown.size());
        const int confirmed = countOf(&people::Moment::confirmedMember);
        totals_.faces += size;
        totals_.confirmedFaces += confirmed;
        totals_.guessedFaces += person.name.empty() ? 0 : size - confirmed;
        totals_.links += size - 1;
        totals_.confirmedLinks += countOf(&people::Moment::confirmedAfterPrevious);
        totals_.named += hasStatedName(person);
        totals_.guessedNames += person.isNameGuessed;
        totals_.bystanders += person.bystander;
        totals_.seenAgain += size > 1;
        totals_.withConfirmedLatest += size > 1 && person.latestConfirmed && person.latestSoloConfirmed;
    }
}

void Overview::countAllPhotos() {
    QSet<std::pair<people::PhotoId, int>> pages;
    for (const auto& [id, photo] : catalog().photos) {
        if (!isShown(photo) || isCopy(photo)) continue;
        const people::PhotoDate date = dateOf(photo);
        ++totals_.photos;
        totals_.missingPhotos += photo.missing;
        totals_.datedPhotos += date.isStated();
        totals_.estimatedPhotos += date.source == people::DateSource::Estimate;
        if (photo.doubtfulPrints.empty() || photo.missing || pages.contains({photo.whole, photo.part.page}))
            continue;
        pages.insert({photo.whole, photo.part.page});
        doubtfulPages_.push_back(id);
    }
}

bool Overview::isShown(const library::Photo& photo) const {
    return photo.backOf == 0 && !earlierVersions_.contains(photo.id);
}

bool Overview::isCopy(const library::Photo& photo) const {
    bool copy = false;
    for (const FaceId face : photo.faces) {
        const people::Moment* moment = momentOf(face);
        if (moment && moment->copyOf == 0) return false;
        copy = copy || moment;
    }
    return copy;
}

bool Overview::isGuessed(FaceId id) const {
    const auto [person, moment] = places_.value(id);
    return person && !moment->confirmedMember && (person->timeline.size() > 1 || !person->name.empty());
}

std::optional<album::Member> Overview::member(const people::Identity& identity) const {
    const std::optional<album::MemberId> id = family().find(identity);
    return id ? std::optional(family()[*id]) : std::nullopt;
}

album::Sighting Overview::sightingOf(FaceId id) const {
    return face(id) ? album::Sighting{dateOf(*photoOf(id)), face(id)->age} : album::Sighting();
}

std::vector<album::Sighting> Overview::sightingsOf(const Person& person) const {
    std::vector<album::Sighting> sightings{sightingOf(person.anchor)};
    // Among many faces some apparent age is far off, so only the dates of the others count.
    for (const people::Moment& moment : person.timeline)
        if (const people::PhotoDate date = sightingOf(moment.face).date;
            moment.confirmedMember && date.isStated())
            sightings.push_back({date});
    if (sightings.size() <= 3) return sightings;
    const auto [first, last] = std::ranges::minmax(
        std::span(sightings).subspan(1), {}, [](const album::Sighting& each) { return each.date.best; });
    return {sightings.front(), first, last};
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
    return result().dateOf(photo.id, photo.dates);
}

const library::Photo* Overview::photo(people::PhotoId id) const {
    const auto found = catalog().photos.find(id);
    return found == catalog().photos.end() ? nullptr : &found->second;
}

QString Overview::captionOf(const library::Photo& photo) const {
    const auto edited = result().captions.find(photo.id);
    return edited == result().captions.end() ? photo.caption : QString::fromStdString(edited->second);
}

QString Overview::placeOf(const library::Photo& photo) const {
    const auto edited = result().places.find(photo.id);
    return edited == result().places.end() ? photo.place : QString::fromStdString(edited->second);
}

QString Overview::pathOf(const library::Photo& photo) const {
    return catalog().pathOf(photo.paths.first());
}

bool isConfirmedLatest(const Person& person, FaceId face) {
    if (face == person.latest) return person.latestConfirmed;
    return face == person.latestSolo && person.latestSoloConfirmed;
}

Faces facesOf(const Person& person) {
    Faces faces;
    faces.reserve(person.timeline.size());
    for (const people::Moment& moment : person.timeline) faces.push_back(moment.face);
    return faces;
}

std::vector<people::Moment> withoutCopies(const Person& person) {
    std::vector<people::Moment> shown;
    shown.reserve(person.timeline.size());
    bool confirmed = false;
    FaceId previous = 0;
    for (const people::Moment& moment : person.timeline) {
        const FaceId picture = moment.copyOf != 0 ? moment.copyOf : moment.face;
        confirmed = confirmed && (picture == previous || moment.confirmedAfterPrevious);
        previous = picture;
        if (moment.copyOf == 0)
            shown.emplace_back(moment).confirmedAfterPrevious = std::exchange(confirmed, true);
    }
    return shown;
}

qint64 countPhotos(const Person& person) {
    return std::ranges::count(person.timeline, 0, &people::Moment::copyOf);
}

Faces withCopies(const Person& person, Faces faces) {
    const QSet<FaceId> originals(faces.begin(), faces.end());
    for (const people::Moment& moment : person.timeline)
        if (originals.contains(moment.copyOf)) faces.push_back(moment.face);
    return faces;
}

}  // namespace likeness::ui::people_workspace
