#pragma once

#include <QDialog>

#include "core/teaching/lecture.h"

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace likeness::ui::lecture {

/// Edits a slide's words and view, and the lecture's title.
class SlideDialog : public QDialog {
    Q_OBJECT

public:
    SlideDialog(const QString& lectureTitle, teaching::Slide slide, QWidget* parent);

    QString lectureTitle() const;
    teaching::Slide slide() const;

private:
    teaching::Slide slide_;
    QLineEdit* lectureTitle_;
    QLineEdit* title_;
    QLineEdit* note_;
    QComboBox* view_;
    QPlainTextEdit* points_;
};

}  // namespace likeness::ui::lecture
