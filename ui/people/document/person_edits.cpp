#include "ui/people/document/person_edits.h"

#include "core/album/session/family_edits.h"
#include "core/people/engine/edits.h"
#include "ui/people/document/captions.h"

namespace likeness::ui::people_workspace {
namespace {

std::optional<Person> personShownBy(const Document& document, FaceId face) {
    const Person* found = document.overview()->personOf(face);
    if (!found) return std::nullopt;
    Person person = *found;
    person.anchor = face;
    return person;
}

}  // namespace

void PersonEdits::rename(Document& document, FaceId person, const std::string& name) {
    if (const auto found = personShownBy(document, person))
        document.apply(people::rename(album::asStated(*found), name), tr("Name a person"), {});
}

void PersonEdits::confirmNames(Document& document, const Faces& people) {
    people::Step step;
    for (const FaceId face : people)
        if (const auto person = personShownBy(document, face); person && person->isNameGuessed)
            std::ranges::move(people::rename(*person, person->name), std::back_inserter(step));
    document.apply(step, tr("Confirm names"), {});
}

void PersonEdits::merge(Document& document, const Faces& people, FaceId into, const Document::Then& then) {
    std::optional<Person> merged = personShownBy(document, into);
    if (!merged) return;
    people::Step step;
    int count = 1;
    for (const FaceId face : people) {
        const auto other = personShownBy(document, face);
        if (!other || other->id == merged->id) continue;
        std::ranges::move(people::merge(*other, *merged), std::back_inserter(step));
        if (merged->name.empty())
            std::tie(merged->name, merged->identity) = std::tie(other->name, other->identity);
        ++count;
    }
    const QString who = merged->name.empty() ? tr("one") : Captions::name(*merged);
    document.apply(step, tr("Merge people"), tr("Merged %1 into %2").arg(Captions::people(count), who), then);
}

void PersonEdits::identify(Document& document, FaceId person, const people::Identity& member,
                           bool takesName) {
    const Overview& overview = *document.overview();
    const auto found = personShownBy(document, person);
    if (const auto meant = overview.member(member); found && meant)
        document.apply(album::identify(overview.family(), *found, *meant, takesName),
                       tr("Say who somebody is"), tr("This is %1").arg(meant->name));
}

void PersonEdits::ignore(Document& document, const Faces& faces) {
    document.apply(people::ignore(faces), tr("Ignore faces"),
                   tr("Ignored %1").arg(Captions::faces(std::ssize(faces))));
}

void PersonEdits::move(Document& document, const Faces& faces, FaceId into) {
    if (const auto target = personShownBy(document, into))
        document.apply(people::move(faces, *target), tr("Move faces"),
                       tr("Moved %1 to %2").arg(Captions::faces(std::ssize(faces)), Captions::name(*target)));
}

void PersonEdits::nameFace(Document& document, FaceId face, const people::NamedPerson& chosen) {
    const Person* person = document.overview()->personOf(face);
    const auto namesake = personShownBy(document, chosen.face);
    if (!person || chosen.face == face) return;
    people::Step step =
        people::nameFace(face, album::asStated(*person), chosen.name, namesake ? &*namesake : nullptr);
    for (people::Statement& statement : step)
        if (auto* naming = std::get_if<people::Naming>(&statement.content)) naming->person = chosen.identity;
    document.apply(step, tr("Name a face"), tr("This face is %1").arg(QString::fromStdString(chosen.name)));
}

}  // namespace likeness::ui::people_workspace
