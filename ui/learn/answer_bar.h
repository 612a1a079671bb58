#pragma once

#include <QWidget>

#include "core/learn/scene.h"

class QLineEdit;

namespace likeness::ui::learn {

/// The buttons with which the class answers, and a field for a show of hands. It is visible only while a
/// question waits.
class AnswerBar : public QWidget {
    Q_OBJECT

public:
    /// `aids` get a button each, apart from the answers.
    explicit AnswerBar(const QList<QAction*>& aids);

    void ask(std::optional<crowd::QuestionKind> kind);

Q_SIGNALS:
    void answered(const lessons::Reply& reply);

protected:
    /// The field takes only what a count is made of. Letters stay shortcuts.
    bool eventFilter(QObject* field, QEvent* event) override;

private:
    void takeHands();

    QWidget* same_;
    QWidget* greater_;
    QLineEdit* hands_;
};

}  // namespace likeness::ui::learn
