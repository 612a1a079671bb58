#pragma once

#include <QWidget>

#include "core/crowd/question.h"

namespace likeness::ui::learn {

/// The buttons with which the class answers. It is visible only while a question waits.
class AnswerBar : public QWidget {
    Q_OBJECT

public:
    explicit AnswerBar(QAction* undo);

    void ask(std::optional<crowd::QuestionKind> kind);

Q_SIGNALS:
    void answered(crowd::Answer answer);

private:
    QWidget* same_;
    QWidget* greater_;
};

}  // namespace likeness::ui::learn
