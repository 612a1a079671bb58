#pragma once

#include <QDialog>

#include "ui/people/widgets/name_chooser.h"

namespace likeness::ui::people_workspace {

/// Shows a face and asks for a name. It opens at once, and deletes itself.
class NameDialog : public QDialog {
    Q_OBJECT

public:
    /// Names the whole person, or merges them with one whom the user picks.
    static void forPerson(const Context& context, const Person& person, QWidget* parent);
    /// An edit of this face alone: it moves to the person named.
    static void forFace(const Context& context, FaceId face, QWidget* parent);
    /// The same as an answer, which may be a slip.
    static void forAnswer(const Context& context, FaceId face, QWidget* parent);

private:
    using Chosen = std::function<void(const people::NamedPerson&)>;

    NameDialog(const Context& context, NameChooser::Subject subject, FaceId face, QWidget* parent,
               const Chosen& chosen);
};

}  // namespace likeness::ui::people_workspace
