#pragma once

#include "ui/people/document/document.h"

namespace likeness::ui::people_workspace {

/// Edits of whole people, each one undo step. A person is given by any face of theirs and looked up only
/// now, since a scan may have regrouped faces while a dialog was open.
class PersonEdits {
    Q_DECLARE_TR_FUNCTIONS(PersonEdits)

public:
    static void rename(Document& document, FaceId person, const QString& name);
    static void merge(Document& document, const Faces& people, FaceId into, const Document::Then& then = {});
    static void ignore(Document& document, const Faces& people);
};

}  // namespace likeness::ui::people_workspace
