#pragma once

#include <QDialog>

#include "ui/people/context.h"

class QFormLayout;
class QHBoxLayout;
class QLabel;
class QLineEdit;

namespace likeness::ui::people_workspace {

/// A few fields that make one edit. It shows how they are read, and stays open if they cannot be. It deletes
/// itself.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    struct Reading {
        people::Step step;
        QString words = {};
    };
    /// Throws std::invalid_argument, whose message is shown.
    using Read = std::function<Reading()>;

    /// `action` names the undo step. `face` is shown beside the fields, unless it is 0.
    FormDialog(const Context& context, const QString& action, const QString& title, const QString& hint,
               FaceId face, QWidget* parent);

    QLineEdit* addField(const QString& label, const QString& text);
    /// A button that makes another edit instead.
    void addAlternative(const QString& text, const QKeySequence& key, const people::Step& step);
    void start(const Read& read);

private:
    void save(const people::Step& step);

    Document& document_;
    QFormLayout* form_;
    QLabel* reading_;
    QHBoxLayout* buttons_;
};

}  // namespace likeness::ui::people_workspace
