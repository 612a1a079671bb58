#pragma once

#include <QMainWindow>

class QTabWidget;

namespace likeness::ui {

class Workspace;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

private:
    void addWorkspace(Workspace* workspace, const QString& name);
    void fillMenus();

    QTabWidget* pages_;
};

}  // namespace likeness::ui
