#pragma once

#include <QDialog>

#include "ui/people/context.h"

namespace likeness::ui::gallery {

/// Lets the user choose a person by face or by name.
class PersonPicker : public QDialog {
    Q_OBJECT

public:
    /// Opens at once, and deletes itself. It offers everyone but the person who has the face `except`.
    PersonPicker(const Context& context, const QString& title, FaceId except, QWidget* parent,
                 const std::function<void(const Person&)>& chosen);
};

}  // namespace likeness::ui::gallery
