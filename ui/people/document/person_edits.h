#pragma once

#include "ui/people/document/document.h"

namespace likeness::ui::people_workspace {

/// Edits of people, each one undo step. A person is given by the face that the user was shown, and the edit
/// speaks of that face. They are looked up only now, since a scan may regroup faces while a dialog is open.
class PersonEdits {
    Q_DECLARE_TR_FUNCTIONS(PersonEdits)

public:
    static void rename(Document& document, FaceId person, const std::string& name);
    /// Says that the names which were guessed for these people are right.
    static void confirmNames(Document& document, const Faces& people);
    static void merge(Document& document, const Faces& people, FaceId into, const Document::Then& then = {});
    /// That the person is a member of the family; see album::identify().
    static void identify(Document& document, FaceId person, const people::Identity& member, bool takesName);

    static void ignore(Document& document, const Faces& faces);
    static void move(Document& document, const Faces& faces, FaceId into);
    /// `chosen` has no identity if they are somebody new.
    static void nameFace(Document& document, FaceId face, const people::NamedPerson& chosen);
};

}  // namespace likeness::ui::people_workspace
