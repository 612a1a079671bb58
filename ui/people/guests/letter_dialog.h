#pragma once

#include <QDialog>

#include "core/guests/letter/writing/letter.h"
#include "ui/people/context.h"

class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QRadioButton;

namespace likeness::ui::people_workspace {

/// Asks whom a letter is for and from, what it says, and where it goes. It deletes itself.
class LetterDialog : public QDialog {
    Q_OBJECT

public:
    using Write =
        std::function<void(const QString& recipient, const letter::Cover& cover, const QString& file)>;

    LetterDialog(const Context& context, Write write, QWidget* parent);

private:
    void chooseDestination();

    Context context_;
    Write write_;
    QComboBox* recipient_;
    QLineEdit* sender_;
    QComboBox* language_;
    QPlainTextEdit* message_;
    QRadioButton* onPaper_;
};

}  // namespace likeness::ui::people_workspace
