#include "core/people/engine/edits.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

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

Step stepOf(EntryKind kind, std::vector<FaceId> faces, std::vector<FaceId> others = {}) {
    if (faces.empty()) return {};
    return {Entry{kind, std::move(faces), std::move(others)}};
}

}  // namespace

Step rename(const Person& person, std::string name) {
    if (name == person.name) return {};
    return {Entry{EntryKind::Name, listed(person), {}, std::move(name), false, person.identity}};
}

Step merge(const Person& from, const Person& into) {
    if (from.id == into.id) return {};
    // The names go first, so that the last list is that of both people.
    Step step = from.name.empty() || into.name.empty() ? Step() : rename(from, into.name);
    step.push_back({EntryKind::Join, listed(from), listed(into)});
    return step;
}

Step move(std::vector<FaceId> faces, const Person& into) {
    return stepOf(EntryKind::Move, std::move(faces), listed(into));
}

Step splitOff(std::vector<FaceId> faces, const Person& from) {
    std::vector<FaceId> rest = listed(from, faces);
    if (rest.empty()) return {};
    return stepOf(EntryKind::Split, std::move(faces), std::move(rest));
}

Step nameFace(FaceId face, const Person& person, std::string name, const Person* namesake) {
    if (namesake) return move({face}, *namesake);
    if (name.empty() || (name == person.name && person.timeline.size() == 1)) return {};
    // The rest of a person who has no name follow as guesses. Those who have another name keep it.
    Step step = person.name.empty() ? Step() : splitOff({face}, person);
    std::vector<FaceId> faces = step.empty() ? listed(person, {face}) : std::vector<FaceId>();
    faces.insert(faces.begin(), face);
    step.push_back({EntryKind::Name, std::move(faces), {}, std::move(name)});
    return step;
}

Step chooseCover(FaceId face) {
    return stepOf(EntryKind::Cover, {face});
}

Step ignore(std::vector<FaceId> faces) {
    return stepOf(EntryKind::Ignore, std::move(faces));
}

Step restore(std::vector<FaceId> faces) {
    return stepOf(EntryKind::Restore, std::move(faces));
}

}  // namespace likeness::people
