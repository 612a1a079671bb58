#pragma once

#include <QDialog>

#include "ui/people/context.h"

class QFormLayout;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QVBoxLayout;

namespace likeness::ui::people_workspace {

/// The photos that a dialog is about.
struct ShownPhotos {
    std::vector<people::PhotoId> photos;
    FaceId face = 0;        ///< to mark, in a single one
    bool isTurned = false;  ///< whether that starts on its other side
};

/// A few fields that make one edit. It shows how they are read, and stays open if they cannot be. It deletes
/// itself.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    struct Reading {
        people::Step step;
        QString words = {};
        qint64 replaced = 0;  ///< the id of a statement whose place the step takes
    };
    /// Throws std::invalid_argument, whose message is shown.
    using Read = std::function<Reading()>;

    /// `action` names the undo step. `face` is shown beside the fields, unless it is 0.
    FormDialog(const Context& context, const QString& action, const QString& title, const QString& hint,
               FaceId face, QWidget* parent);

    /// Keeps them in sight beside the fields.
    void showPhotos(const ShownPhotos& shown);
    QLineEdit* addField(const QString& label, const QString& text);
    /// For several lines. Enter then starts a new one, and Ctrl+Enter saves.
    QPlainTextEdit* addText(const QString& label, const QString& text);
    /// Below the line that says how the fields are read.
    void addHelper(QWidget* helper);
    /// A button that makes another edit instead.
    void addAlternative(const QString& text, const QKeySequence& key, const people::Step& step);
    void start(const Read& read);

private:
    void save(const Reading& reading);

    Context context_;
    QHBoxLayout* middle_;
    QVBoxLayout* column_;
    QFormLayout* form_;
    QLabel* reading_;
    QHBoxLayout* buttons_;
};

}  // namespace likeness::ui::people_workspace
