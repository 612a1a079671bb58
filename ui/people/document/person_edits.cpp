#include "ui/people/document/person_edits.h"

#include "core/people/engine/edits.h"
#include "ui/people/document/captions.h"

namespace likeness::ui::people_workspace {

void PersonEdits::rename(Document& document, FaceId person, const QString& name) {
    if (const Person* found = document.overview()->personOf(person))
        document.apply(people::rename(*found, name.toStdString()), tr("Name a person"), {});
}

void PersonEdits::merge(Document& document, const Faces& people, FaceId into, const Document::Then& then) {
    const Person* target = document.overview()->personOf(into);
    if (!target) return;
    Person merged = *target;
    people::Step step;
    int count = 1;
    for (const FaceId face : people) {
        const Person* other = document.overview()->personOf(face);
        if (!other || other == target) continue;
        std::ranges::move(people::merge(*other, merged), std::back_inserter(step));
        if (merged.name.empty()) merged.name = other->name;
        ++count;
    }
    const QString who = merged.name.empty() ? tr("one") : Captions::name(merged);
    document.apply(step, tr("Merge people"), tr("Merged %1 into %2").arg(Captions::people(count), who), then);
}

void PersonEdits::ignore(Document& document, const Faces& people) {
    Faces faces;
    for (const FaceId face : people)
        if (const Person* person = document.overview()->personOf(face))
            std::ranges::copy(facesOf(*person), std::back_inserter(faces));
    document.apply(people::ignore(faces), tr("Ignore people"),
                   tr("Ignored %1").arg(Captions::people(std::ssize(people))));
}

}  // namespace likeness::ui::people_workspace
