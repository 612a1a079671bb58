#include "ui/people/key_repeat_filter.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace likeness::ui::people_workspace {

KeyRepeatFilter::KeyRepeatFilter(QWidget* workspace) : QObject(workspace), workspace_(workspace) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool KeyRepeatFilter::eventFilter(QObject* receiver, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    const auto* widget = qobject_cast<QWidget*>(receiver);
    if (!press->isAutoRepeat() || !widget || !workspace_->isVisible()) return false;
    const int key = press->key();
    const bool moves =
        (key >= Qt::Key_Home && key <= Qt::Key_PageDown) || key == Qt::Key_Tab || key == Qt::Key_Backtab;
    if (moves) return false;
    const bool deletesText = (key == Qt::Key_Backspace || key == Qt::Key_Delete) &&
                             widget->testAttribute(Qt::WA_InputMethodEnabled);
    event->accept();  // an accepted override sets off no shortcut
    return event->type() == QEvent::ShortcutOverride || !deletesText;
}

}  // namespace likeness::ui::people_workspace
