#include "core/people/engine/edits.h"

#include <algorithm>
#include <unordered_set>

namespace likeness::people {
namespace {

/// A person as the log lists one: the anchor first, then the confirmed faces, to keep the name if it goes.
std::vector<FaceId> listed(const Person& person, const std::vector<FaceId>& without = {}) {
    const std::unordered_set<FaceId> leftOut(without.begin(), without.end());
    std::vector<Moment> moments = person.timeline;
    std::ranges::stable_sort(moments, {}, [&](const Moment& moment) {
        return std::pair(moment.face != person.anchor, !moment.confirmedMember);
    });
    std::vector<FaceId> faces;
    for (const Moment& moment : moments)
        if (!leftOut.contains(moment.face)) faces.push_back(moment.face);
    return faces;
}

Step regrouped(Regrouping::Kind kind, std::vector<FaceId> faces, std::vector<FaceId> others) {
    if (faces.empty() || others.empty()) return {};
    return {{Regrouping{kind, std::move(faces), std::move(others)}}};
}

/// Another name than the guessed one is somebody else's, and renames nobody.
Statement named(const Person& person, std::string name) {
    const Identity identity = person.isNameGuessed && name != person.name ? Identity() : person.identity;
    return {Naming{person.anchor, std::move(name), identity, listed(person, {person.anchor})}};
}

}  // namespace

Step rename(const Person& person, std::string name) {
    if (name == person.name && !person.isNameGuessed) return {};
    return {named(person, std::move(name))};
}

Step merge(const Person& from, const Person& into) {
    if (from.id == into.id) return {};
    Regrouping join{Regrouping::Kind::Join, listed(from), listed(into)};
    if (!hasStatedName(from) || !hasStatedName(into)) return {{std::move(join)}};
    // The name goes first, so that the last list is that of both people.
    join.people = {from.identity, into.identity};
    return {named(into, into.name), {std::move(join)}};
}

Step move(std::vector<FaceId> faces, const Person& into) {
    return regrouped(Regrouping::Kind::Move, std::move(faces), listed(into));
}

Step splitOff(std::vector<FaceId> faces, const Person& from) {
    std::vector<FaceId> rest = listed(from, faces);
    return regrouped(Regrouping::Kind::Split, std::move(faces), std::move(rest));
}

Step nameFace(FaceId face, const Person& person, std::string name, const Person* namesake) {
    if (namesake && !namesake->isNameGuessed) return move({face}, *namesake);
    if (name.empty() || (name == person.name && hasStatedName(person) && person.timeline.size() == 1))
        return {};
    const Person* guessed = namesake                                      ? namesake
                            : name == person.name && person.isNameGuessed ? &person
                                                                          : nullptr;
    // The rest of a person who has no name follow as guesses. Those who have another name keep it.
    Step step;
    if (hasStatedName(person)) step = splitOff({face}, person);
    std::vector<FaceId> rest = step.empty() ? listed(person, {face}) : std::vector<FaceId>();
    step.push_back(
        {Naming{face, std::move(name), guessed ? guessed->identity : Identity(), std::move(rest)}});
    return step;
}

Step chooseCover(FaceId face) {
    return {{Cover{face}}};
}

Step ignore(std::vector<FaceId> faces) {
    if (faces.empty()) return {};
    return {{Ignoring{std::move(faces)}}};
}

Step restore(std::vector<FaceId> faces) {
    if (faces.empty()) return {};
    return {{Ignoring{std::move(faces), false}}};
}

Step reorder(const Person& person, FaceId moved, std::size_t newIndex) {
    const std::vector<Moment>& moments = person.timeline;
    const auto source = std::ranges::find(moments, moved, &Moment::face);
    if (source == moments.end()) return {};

    // Copies follow their photo, so the drag is among the others.
    if (source->copyOf != 0) moved = source->copyOf;
    Drag drag;
    std::size_t before = 0;
    for (const Moment& moment : moments) {
        if (moment.face == moved) drag.from = drag.timeline.size();
        const bool staysBefore = &moment != &*source && before++ < newIndex;
        if (moment.face == moved || moment.copyOf != 0) continue;
        drag.timeline.push_back(moment.face);
        drag.to += staysBefore ? 1 : 0;
    }
    if (drag.to == drag.from) return {};
    drag.timeline.insert(drag.timeline.begin() + static_cast<std::ptrdiff_t>(drag.to), moved);
    const std::size_t newer = drag.to > drag.from ? drag.to : drag.to + 1;
    const Order judged{drag.timeline[newer], drag.timeline[newer - 1]};
    return {{std::move(drag)}, {judged}};
}

Step datePhotos(std::vector<PhotoId> photos, const DateRange& date) {
    if (photos.empty()) return {};
    return {{Dating{std::move(photos), date}}};
}

Step forgetDates(std::vector<PhotoId> photos) {
    if (photos.empty()) return {};
    return {{Dating{std::move(photos)}}};
}

Step rejectDates(std::vector<PhotoId> photos) {
    if (photos.empty()) return {};
    return {{Dating{std::move(photos), {}, true}}};
}

Step stateAge(FaceId face, std::optional<int> years) {
    return {{StatedAge{face, years}}};
}

Step stateBirth(const Person& person, const std::optional<DateRange>& date) {
    return {{LifeEvent{LifeEvent::Kind::Birth, person.anchor, person.identity, date}}};
}

Step stateDeath(const Person& person, const std::optional<DateRange>& date) {
    return {{LifeEvent{LifeEvent::Kind::Death, person.anchor, person.identity, date}}};
}

Step captionPhotos(std::vector<PhotoId> photos, std::string caption) {
    if (photos.empty()) return {};
    return {{Caption{std::move(photos), std::move(caption)}}};
}

Step placePhotos(std::vector<PhotoId> photos, std::string place) {
    if (photos.empty()) return {};
    return {{Place{std::move(photos), std::move(place)}}};
}

}  // namespace likeness::people
