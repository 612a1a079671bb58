#pragma once

#include <QDialog>

#include "ui/people/context.h"

namespace likeness::ui::people_workspace {

/// Lets the user choose a person by face or by name.
class PersonPicker : public QDialog {
    Q_OBJECT

public:
    /// Opens at once, and deletes itself. It shows the face `subject`, if any, and offers everyone but its
    /// person. `chosen` gets the face by which the person was shown.
    PersonPicker(const Context& context, const QString& title, FaceId subject, QWidget* parent,
                 const std::function<void(FaceId)>& chosen);
};

}  // namespace likeness::ui::people_workspace
