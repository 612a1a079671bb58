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

Statement named(const Person& person, std::string name) {
    return {Naming{person.anchor, std::move(name), person.identity, listed(person, {person.anchor})}};
}

}  // namespace

Step rename(const Person& person, std::string name) {
    if (name == person.name) return {};
    return {named(person, std::move(name))};
}

Step merge(const Person& from, const Person& into) {
    if (from.id == into.id) return {};
    Regrouping join{Regrouping::Kind::Join, listed(from), listed(into)};
    if (from.name.empty() || into.name.empty()) return {{std::move(join)}};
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
    if (namesake) return move({face}, *namesake);
    if (name.empty() || (name == person.name && person.timeline.size() == 1)) return {};
    // The rest of a person who has no name follow as guesses. Those who have another name keep it.
    Step step = person.name.empty() ? Step() : splitOff({face}, person);
    std::vector<FaceId> guessed = step.empty() ? listed(person, {face}) : std::vector<FaceId>();
    step.push_back({Naming{face, std::move(name), {}, std::move(guessed)}});
    return step;
}

Step chooseCover(FaceId face) {
    return {{Cover{face}}};
}

Step ignore(std::vector<FaceId> faces) {
    return faces.empty() ? Step() : Step{{Ignoring{std::move(faces)}}};
}

Step restore(std::vector<FaceId> faces) {
    return faces.empty() ? Step() : Step{{Ignoring{std::move(faces), false}}};
}

}  // namespace likeness::people
