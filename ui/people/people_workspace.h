#pragma once

#include "ui/common/picture_points.h"
#include "ui/common/workspace.h"
#include "ui/people/context.h"
#include "ui/people/document/library_opener.h"

class QMenu;
class QStackedWidget;

namespace likeness::ui {
namespace people_workspace {
class LibraryScreen;
class ModelsBar;
class WelcomePage;
}  // namespace people_workspace

/// Opens a photo folder, asks who is who and which photo is more recent, and shows the people.
class PeopleWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit PeopleWorkspace(const PeopleOptions& options = {}, QWidget* parent = nullptr);
    ~PeopleWorkspace() override;

    Menus menus() const override { return menus_; }
    void open(const QString& folder) override;
    void openDemo() { opener_.open({.isDemo = true}); }
    /// Opens what was open when the window last closed, on the page that was showing. Otherwise does nothing.
    void reopenLast();

public Q_SLOTS:
    /// Reads the preferences under `people/` from QSettings again.
    void readPreferences();

Q_SIGNALS:
    /// The name of the open folder; empty while there is none.
    void titleChanged(const QString& title);
    void exploreRequested(const likeness::ui::PicturePoints& points);

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeActions();
    void updateActions();
    void listRecentFolders();
    void showLibrary(const people_workspace::Document::Opened& opened);
    void showFolderName();
    void showWelcome();
    void confirmErase();
    void chooseBackup();

    people_workspace::WorkspaceContext workspace_;
    QString folderOfLibraryFile_;
    Menus menus_;
    QAction* openFolder_ = nullptr;
    QAction* openDemo_ = nullptr;
    QAction* folders_ = nullptr;
    QAction* rescan_ = nullptr;
    QAction* restore_ = nullptr;
    QList<QAction*> needLibrary_;
    QMenu* recent_;
    QWidget* modelsSlot_;
    people_workspace::ModelsBar* models_ = nullptr;
    QStackedWidget* stack_;
    people_workspace::WelcomePage* welcome_ = nullptr;
    people_workspace::LibraryScreen* screen_ = nullptr;
    bool modelsChecked_ = false;
    people_workspace::LibraryOpener opener_;
};

}  // namespace likeness::ui
