#pragma once

#include <QBoxLayout>

#include "ui/common/action_button.h"

namespace likeness::ui::people_workspace {

/// Widgets side by side. A null one is a stretch.
inline QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    for (QWidget* widget : widgets) widget ? row->addWidget(widget) : row->addStretch();
    return row;
}

inline ActionButton* plainButton(QAction* action) {
    return new ActionButton(action);
}

inline ActionButton* quietButton(QAction* action) {
    return new ActionButton(action, ActionButton::Look::Quiet);
}

inline ActionButton* primaryButton(QAction* action) {
    return new ActionButton(action, ActionButton::Look::Primary);
}

/// Makes the button come and go with its action.
inline ActionButton* whileVisible(ActionButton* button) {
    QAction* action = button->defaultAction();
    if (!action->isVisible()) button->hide();
    QObject::connect(action, &QAction::visibleChanged, button,
                     [button, action] { button->setVisible(action->isVisible()); });
    return button;
}

/// Makes the action's button show a key that something else takes, and that has the same effect.
inline QAction* showingKey(const QKeySequence& key, QAction* action) {
    action->setShortcut(key);
    action->setShortcutContext(Qt::WidgetShortcut);
    return action;
}

/// For the buttons that matter most on a page.
inline QFont enlarged(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 1.25);
    return font;
}

/// The two Enter keys are different keys to Qt.
inline QAction* withEnterKeys(QAction* action) {
    action->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    action->setAutoRepeat(false);
    return action;
}

}  // namespace likeness::ui::people_workspace
