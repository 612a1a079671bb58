#include "ui/people/people_workspace.h"

#include <QDir>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QStandardPaths>

#include "ui/common/focus.h"
#include "ui/common/labels.h"
#include "ui/people/dialogs/file_choice.h"
#include "ui/people/library_screen.h"
#include "ui/people/pages/page_stack.h"
#include "ui/people/pages/welcome_page.h"
#include "ui/people/tasks/models_bar.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui {

using people_workspace::Document;
using people_workspace::Screen;
using people_workspace::Source;
namespace history = people_workspace::history;

PeopleWorkspace::PeopleWorkspace(const PeopleOptions& options, QWidget* parent)
    : Workspace(parent),
      workspace_{options},
      recent_(new QMenu(tr("Open &recent"), this)),
      modelsSlot_(new QWidget),
      stack_(new QStackedWidget) {
    if (options.modelsFolder.isEmpty()) workspace_.options.modelsFolder = models::defaultFolder();
    if (options.workerProgram.isEmpty())
        workspace_.options.workerProgram = QCoreApplication::applicationFilePath();
    scanThread_.setMaxThreadCount(1);
    makeActions();
    models_ = new people_workspace::ModelsBar(workspace_.options.modelsFolder);
    modelsSlot_->setLayout(people_workspace::makeRow({models_}));
    modelsSlot_->layout()->setContentsMargins({});
    welcome_ = new people_workspace::WelcomePage(openFolder_, openDemo_);
    stack_->addWidget(welcome_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(modelsSlot_);
    layout->addWidget(stack_, 1);
    setAcceptDrops(true);
    passFocusTo(welcome_, this);

    connect(welcome_, &people_workspace::WelcomePage::folderChosen, this, &PeopleWorkspace::open);
    connect(models_, &people_workspace::ModelsBar::installed, rescan_, &QAction::trigger);
    readPreferences();
    listRecentFolders();
    updateActions();
}

PeopleWorkspace::~PeopleWorkspace() {
    delete screen_;  // it stops the scan and closes the album, which the threads then wait for
}

void PeopleWorkspace::makeActions() {
    const auto forLibrary = [this](const QString& text, const QKeySequence& key,
                                   const std::function<void()>& run) {
        needLibrary_ << makeAction(this, text, key, run);
        return needLibrary_.last();
    };
    const auto leadingTo = [this](Screen screen) {
        return [this, screen] { screen_->pages().go({screen}); };
    };
    openFolder_ = makeAction(this, tr("&Open a folder…"), QKeySequence::Open, [this] {
        const QString start = history::recentFolders().value(
            0, QStandardPaths::writableLocation(QStandardPaths::PicturesLocation));
        people_workspace::chooseFolder(this, tr("Open a photo folder"), start,
                                       [this](const QString& folder) { open(folder); });
    });
    openDemo_ = makeAction(this, tr("Try the &demo"), Qt::CTRL | Qt::Key_D, [this] { openDemo(); });
    rescan_ = forLibrary(tr("&Scan again"), Qt::Key_F5, [this] { screen_->rescan(); });
    workspace_.exportAlbum =
        forLibrary(tr("&Export…"), Qt::CTRL | Qt::Key_E, [this] { screen_->exportAlbum(); });
    workspace_.undo = forLibrary({}, Qt::CTRL | Qt::Key_Z, [this] { screen_->document().undo(); });
    workspace_.redo = forLibrary({}, {}, [this] { screen_->document().redo(); });
    workspace_.redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    workspace_.undo->setIconText(tr("Undo"));
    workspace_.redo->setIconText(tr("Redo"));
    restore_ = makeAction(this, tr("Res&tore a backup…"), Qt::CTRL | Qt::SHIFT | Qt::Key_B,
                          [this] { chooseBackup(); });
    menus_.file = {
        openFolder_,
        recent_->menuAction(),
        openDemo_,
        nullptr,
        rescan_,
        workspace_.exportAlbum,
        nullptr,
        forLibrary(tr("&Back up the library…"), Qt::CTRL | Qt::Key_B, [this] { screen_->backUp(); }),
        restore_,
        forLibrary(tr("Delete the &library…"), Qt::CTRL | Qt::SHIFT | Qt::Key_Delete,
                   [this] { confirmErase(); }),
        forLibrary(tr("&Close the folder"), Qt::CTRL | Qt::Key_W, [this] {
            history::noteClosed();
            unload({});
        })};
    menus_.edit = {workspace_.undo, workspace_.redo};
    menus_.view = {forLibrary(tr("&Everybody"), Qt::CTRL | Qt::Key_G, leadingTo(Screen::People)),
                   forLibrary(tr("&Ignored faces"), Qt::CTRL | Qt::Key_I, leadingTo(Screen::Ignored))};
}

Workspace::Menus PeopleWorkspace::menus() const {
    return menus_;
}

void PeopleWorkspace::updateActions() {
    const Document* document = screen_ ? &screen_->document() : nullptr;
    const album::Snapshot snapshot = document ? document->overview()->snapshot() : album::Snapshot();
    const bool demo = document && document->source().isDemo;
    for (QAction* action : std::as_const(needLibrary_)) action->setEnabled(document != nullptr);
    rescan_->setEnabled(document && !demo);
    restore_->setEnabled(wanted_ && !wanted_->isDemo);
    workspace_.undo->setEnabled(document && document->canUndo());
    workspace_.redo->setEnabled(!snapshot.redoLabel.isEmpty());
    workspace_.undo->setText(snapshot.undoLabel.isEmpty() ? tr("&Undo")
                                                          : tr("&Undo: %1").arg(snapshot.undoLabel));
    workspace_.redo->setText(snapshot.redoLabel.isEmpty() ? tr("&Redo")
                                                          : tr("&Redo: %1").arg(snapshot.redoLabel));
    modelsSlot_->setVisible(!demo);  // the demo needs no models
}

void PeopleWorkspace::listRecentFolders() {
    const QStringList folders = history::recentFolders();
    welcome_->setRecentFolders(folders);
    for (QAction* action : recent_->actions()) {
        recent_->removeAction(action);
        action->deleteLater();  // one of them may be running
    }
    for (const QString& folder : folders)
        recent_->addAction(QString(folder).replace('&', "&&"), this, [this, folder] { open(folder); });
    recent_->addSeparator();
    recent_->addAction(tr("&Clear this list"), this, [this] {
        history::clearRecentFolders();
        listRecentFolders();
    });
    recent_->menuAction()->setEnabled(!folders.isEmpty());
}

void PeopleWorkspace::readPreferences() {
    const QSettings settings;
    const people_workspace::Preferences defaults;
    workspace_.preferences = {std::max(1, settings.value("people/recentCount", defaults.recentCount).toInt()),
                              settings.value("people/soloLatest", defaults.soloLatest).toBool()};
    if (screen_) screen_->pages().refresh();
}

void PeopleWorkspace::open(const QString& folder) {
    const QString path = QDir::cleanPath(QFileInfo(folder).absoluteFilePath());
    if (QFileInfo(path).isFile())
        return showError(this, tr("%1 is a file. Open the folder that holds your photos.").arg(path));
    // Scanning another folder into that library would mark all of its photos as missing.
    if (folderOfLibraryFile_.isEmpty()) folderOfLibraryFile_ = path;
    const QString& given = workspace_.options.libraryFile;
    load({path, path == folderOfLibraryFile_ && !given.isEmpty() ? QFileInfo(given).absoluteFilePath()
                                                                 : QString()});
}

void PeopleWorkspace::openDemo() {
    load({.isDemo = true});
}

void PeopleWorkspace::reopenLast() {
    if (const auto source = history::leftOpen()) load(*source);
}

void PeopleWorkspace::load(const Source& source) {
    unload(source.isDemo ? tr("Drawing the demo family…") : tr("Opening %1…").arg(source.folder));
    wanted_ = source;
    updateActions();
    albumThread_.run(
        this,
        [source, seed = workspace_.options.seed](auto& album) { return Document::open(album, source, seed); },
        [this, number = latestLoad_](const Document::Opened& opened) {
            if (number == latestLoad_) present(opened);
        },
        [this, number = latestLoad_](const QString& message) {
            if (number == latestLoad_) welcome_->setStatus(message, true);
        });
}

void PeopleWorkspace::present(const Document::Opened& opened) {
    history::noteOpened(opened.source);
    listRecentFolders();
    screen_ = new people_workspace::LibraryScreen(albumThread_, scanThread_, opened, workspace_);
    stack_->setCurrentIndex(stack_->addWidget(screen_));
    passFocusTo(screen_, this);
    if (isVisible()) setFocus();
    connect(screen_, &people_workspace::LibraryScreen::exploreRequested, this,
            &PeopleWorkspace::exploreRequested);
    connect(&screen_->document(), &Document::changed, this, &PeopleWorkspace::updateActions);
    connect(&screen_->document(), &Document::answering, this, &PeopleWorkspace::updateActions);
    updateActions();
    Q_EMIT titleChanged(QDir(opened.source.folder).dirName());
}

void PeopleWorkspace::unload(const QString& status) {
    ++latestLoad_;
    wanted_.reset();
    restore_->setEnabled(false);
    welcome_->setStatus(status);
    if (!screen_) return;
    passFocusTo(welcome_, this);
    stack_->setCurrentWidget(welcome_);
    delete std::exchange(screen_, nullptr);
    updateActions();
    Q_EMIT titleChanged({});
}

void PeopleWorkspace::showEvent(QShowEvent* /*event*/) {
    if (!std::exchange(modelsChecked_, true)) models_->check();
}

void PeopleWorkspace::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.isEmpty() || !urls.first().isLocalFile()) return;
    event->setDropAction(Qt::CopyAction);  // a move would tell the file manager to delete the folder
    event->accept();
}

void PeopleWorkspace::dropEvent(QDropEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (urls.size() == 1)
        open(urls.first().toLocalFile());
    else
        showError(this, tr("Drop one folder. Its subfolders are included."));
}

}  // namespace likeness::ui
