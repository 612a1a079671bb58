#include "ui/people/widgets/answer_field.h"

#include <QKeyEvent>

namespace likeness::ui::people_workspace {

AnswerField::AnswerField(const QString& accessibleName) {
    setAccessibleName(accessibleName);
    setTextMargins(6, 5, 6, 5);
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.2);
    setFont(large);
}

void AnswerField::reset() {
    deleting_ = false;
    setText({});
}

bool AnswerField::escapeClears() const {
    return !text().isEmpty() && window()->windowType() != Qt::Dialog;
}

bool AnswerField::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride) return QLineEdit::event(event);
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Delete) deleting_ = false;
    if (key == Qt::Key_Escape)
        event->setAccepted(escapeClears());
    else if (text().isEmpty())
        event->setAccepted(deleting_);
    else
        return QLineEdit::event(event);
    return true;
}

void AnswerField::keyPressEvent(QKeyEvent* event) {
    deleting_ = event->key() == Qt::Key_Delete;
    if (event->key() == Qt::Key_Escape && escapeClears()) return reset();
    QLineEdit::keyPressEvent(event);
}

}  // namespace likeness::ui::people_workspace
