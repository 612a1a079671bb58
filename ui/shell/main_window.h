#pragma once

#include <QMainWindow>

#include "ui/people/options.h"

class QActionGroup;
class QMenuBar;
class QStackedWidget;

namespace likeness::ui {

class PeopleWorkspace;
class Workspace;

/// The frame around the workspaces: menus, the switch between them, and the window's remembered state.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const PeopleOptions& options = {});

    PeopleWorkspace& people() { return *people_; }

    /// 0 is People, 1 Learn, 2 Explore and 3 Lecture.
    Workspace& showWorkspace(int index);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addWorkspace(Workspace* workspace, const QString& name);
    void confirmQuit(const QString& loss);
    QWidget* makeMoreButton();
    void makeMenus();
    void fillMenus();
    void showTitle();
    void setPresenting(bool presenting);
    void showPreferences();
    void showShortcuts();
    void showManual();

    QWidget* header_;
    QMenuBar* menuBar_;
    QWidget* switchRow_;
    QWidget* more_ = nullptr;
    QActionGroup* switches_;
    QStackedWidget* pages_;
    PeopleWorkspace* people_;
    QString folderName_;
    QMenu* fileMenu_ = nullptr;
    QMenu* editMenu_ = nullptr;
    QMenu* viewMenu_ = nullptr;
    QAction* quit_ = nullptr;
    QAction* preferences_ = nullptr;
    QAction* fullScreen_ = nullptr;
    bool discarding_ = false;
};

}  // namespace likeness::ui
