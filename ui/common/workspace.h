#pragma once

#include <QWidget>

namespace likeness::ui {

/// One of the window's pages. The window shows the current page's actions in its menus, and lists every
/// action below the page that has a shortcut on the shortcut sheet.
class Workspace : public QWidget {
    Q_OBJECT

public:
    /// A null action is a separator.
    struct Menus {
        QList<QAction*> file;
        QList<QAction*> edit;
        QList<QAction*> view;
    };

    using QWidget::QWidget;

    virtual Menus menus() const = 0;

    /// Opens a file or folder, and tells the user itself where that fails.
    virtual void open(const QString& path) = 0;

    /// One sentence on what quitting now would lose; empty where nothing.
    virtual QString unsavedWork() const { return {}; }

Q_SIGNALS:
    /// Asks for the full screen without menus, or for the ordinary window again.
    void presentingChanged(bool presenting);
};

}  // namespace likeness::ui
