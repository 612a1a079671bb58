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
#include "ui/people/family/tree_bar.h"
#include "ui/people/guests/guest_desk.h"
#include "ui/people/guests/letter_bar.h"
#include "ui/people/key_repeat_filter.h"
#include "ui/people/library_screen.h"
#include "ui/people/pages/page_stack.h"
#include "ui/people/pages/welcome_page.h"
#include "ui/people/tasks/models_bar.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui {

using namespace people_workspace;

PeopleWorkspace::PeopleWorkspace(const PeopleOptions& options, QWidget* parent)
    : Workspace(parent),
      workspace_{options},
      recent_(new QMenu(tr("Open &recent"), this)),
      modelsSlot_(new QWidget),
      stack_(new QStackedWidget),
      opener_(options.seed) {
    if (options.modelsFolder.isEmpty()) workspace_.options.modelsFolder = models::defaultFolder();
    if (options.workerProgram.isEmpty())
        workspace_.options.workerProgram = QCoreApplication::applicationFilePath();
    new KeyRepeatFilter(this);
    makeActions();
    models_ = new ModelsBar(workspace_.options.modelsFolder);
    modelsSlot_->setLayout(makeRow({models_}));
    modelsSlot_->layout()->setContentsMargins({});
    welcome_ = new WelcomePage(openFolder_, openDemo_);
    stack_->addWidget(welcome_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(modelsSlot_);
    layout->addWidget(stack_, 1);
    setAcceptDrops(true);
    passFocusTo(welcome_, this);

    connect(welcome_, &WelcomePage::folderChosen, this, &PeopleWorkspace::open);
    connect(models_, &ModelsBar::installed, rescan_, &QAction::trigger);
    connect(&opener_, &LibraryOpener::opened, this, &PeopleWorkspace::showLibrary);
    connect(&opener_, &LibraryOpener::closed, this, &PeopleWorkspace::showWelcome);
    connect(&opener_, &LibraryOpener::statusChanged, welcome_, &WelcomePage::setStatus);
    connect(&opener_, &LibraryOpener::statusChanged, this, &PeopleWorkspace::updateActions);
    connect(&opener_, &LibraryOpener::restoreFailed, this,
            [this](const QString& why) { showError(this, why); });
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
        chooseFolder(this, tr("Open a photo folder"), start, [this](const QString& folder) { open(folder); });
    });
    openDemo_ = makeAction(this, tr("Try the &demo"), Qt::CTRL | Qt::Key_D, [this] { openDemo(); });
    rescan_ = forLibrary(tr("&Scan again"), Qt::Key_F5, [this] { screen_->rescan(); });
    folders_ = forLibrary(tr("&Folders of this library…"), Qt::CTRL | Qt::SHIFT | Qt::Key_F,
                          [this] { screen_->editFolders(); });
    workspace_.exportAlbum =
        forLibrary(tr("&Export…"), Qt::CTRL | Qt::Key_E, [this] { screen_->exportAlbum(); });
    workspace_.makeBook = forLibrary(tr("&Make the book…"), {}, [this] { screen_->exportAlbum("book"); });
    workspace_.undo = forLibrary({}, Qt::CTRL | Qt::Key_Z, [this] { screen_->document().undo(); });
    workspace_.redo = forLibrary({}, {}, [this] { screen_->document().redo(); });
    workspace_.redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    workspace_.undo->setIconText(tr("Undo"));
    workspace_.redo->setIconText(tr("Redo"));
    workspace_.importTree =
        forLibrary(tr("&Import a family tree…"), {}, [this] { screen_->tree().chooseTree(); });
    workspace_.importTree->setIconText(tr("Import a tree…"));
    restore_ = makeAction(this, tr("Res&tore a backup…"), Qt::CTRL | Qt::SHIFT | Qt::Key_B,
                          [this] { chooseBackup(); });
    menus_.file = {
        openFolder_,
        recent_->menuAction(),
        openDemo_,
        nullptr,
        workspace_.importTree,
        folders_,
        rescan_,
        workspace_.makeBook,
        workspace_.exportAlbum,
        nullptr,
        forLibrary(tr("&Back up the library…"), Qt::CTRL | Qt::Key_B, [this] { screen_->backUp(); }),
        restore_,
        forLibrary(tr("Delete the &library…"), Qt::CTRL | Qt::SHIFT | Qt::Key_Delete,
                   [this] { confirmErase(); }),
        forLibrary(tr("&Close the folder"), Qt::CTRL | Qt::Key_W, [this] {
            history::noteClosed();
            opener_.close();
        })};
    workspace_.handOver =
        forLibrary(tr("&Ask somebody else…"), Qt::CTRL | Qt::Key_R, [this] { screen_->handOver(); });
    workspace_.handOver->setIconText(tr("Ask somebody else…"));
    workspace_.invite =
        forLibrary(tr("&Invite phones…"), Qt::CTRL | Qt::Key_J, [this] { screen_->guests().invite(); });
    workspace_.invite->setIconText(tr("Invite"));
    workspace_.writeLetter = forLibrary(tr("Ask somebody &far away…"), Qt::CTRL | Qt::SHIFT | Qt::Key_J,
                                        [this] { screen_->letters().chooseRecipient(); });
    workspace_.writeLetter->setIconText(tr("Far away…"));
    menus_.edit = {workspace_.undo,
                   workspace_.redo,
                   nullptr,
                   workspace_.handOver,
                   workspace_.invite,
                   workspace_.writeLetter,
                   forLibrary(tr("I&mport answers from far away…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I,
                              [this] { screen_->letters().chooseReply(); }),
                   forLibrary(tr("&Withdraw a guest's answers…"), Qt::CTRL | Qt::SHIFT | Qt::Key_W,
                              [this] { screen_->guests().chooseWithdrawal(); })};
    menus_.view = {
        forLibrary(tr("P&eople"), Qt::CTRL | Qt::Key_G, leadingTo(Screen::People)),
        forLibrary(tr("&Photos"), Qt::CTRL | Qt::Key_T, leadingTo(Screen::Photos)),
        forLibrary(tr("Famil&y"), Qt::CTRL | Qt::SHIFT | Qt::Key_T, leadingTo(Screen::Family)),
        forLibrary(tr("&Ignored faces"), Qt::CTRL | Qt::Key_I, leadingTo(Screen::Ignored)),
        forLibrary(tr("Faces to &ask somebody else"), Qt::CTRL | Qt::Key_U, leadingTo(Screen::Unknown))};
}

void PeopleWorkspace::updateActions() {
    const Document* document = screen_ ? &screen_->document() : nullptr;
    const album::Snapshot snapshot = document ? document->overview()->snapshot() : album::Snapshot();
    const bool demo = document && document->source().isDemo;
    for (QAction* action : std::as_const(needLibrary_)) action->setEnabled(document != nullptr);
    for (QAction* action : {folders_, rescan_}) action->setEnabled(document && !demo);
    restore_->setEnabled(opener_.source() && !opener_.source()->isDemo);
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
    const Preferences defaults;
    workspace_.preferences = {std::max(1, settings.value("people/recentCount", defaults.recentCount).toInt()),
                              settings.value("people/soloLatest", defaults.soloLatest).toBool(),
                              settings.value("people/pairsOnly", defaults.pairsOnly).toBool()};
    if (screen_) screen_->pages().refresh();
}

void PeopleWorkspace::open(const QString& folder) {
    const QString path = QDir::cleanPath(QFileInfo(folder).absoluteFilePath());
    if (QFileInfo(path).isFile())
        return showError(this, tr("%1 is a file. Open the folder that holds your photos.").arg(path));
    // Scanning another folder into that library would mark all of its photos as missing.
    if (folderOfLibraryFile_.isEmpty()) folderOfLibraryFile_ = path;
    const QString& given = workspace_.options.libraryFile;
    opener_.open({path, path == folderOfLibraryFile_ && !given.isEmpty() ? QFileInfo(given).absoluteFilePath()
                                                                         : QString()});
}

void PeopleWorkspace::reopenLast() {
    if (const auto source = history::leftOpen()) opener_.open(*source);
}

void PeopleWorkspace::showLibrary(const Document::Opened& opened) {
    screen_ = new LibraryScreen(opener_.albumThread(), opener_.scanThread(), opened, workspace_);
    stack_->setCurrentIndex(stack_->addWidget(screen_));
    passFocusTo(screen_, this);
    if (isVisible()) setFocus();
    connect(screen_, &LibraryScreen::exploreRequested, this, &PeopleWorkspace::exploreRequested);
    connect(&screen_->document(), &Document::changed, this, &PeopleWorkspace::updateActions);
    connect(&screen_->document(), &Document::answering, this, &PeopleWorkspace::updateActions);
    connect(&screen_->document(), &Document::relocated, this, &PeopleWorkspace::showFolderName);
    updateActions();
    showFolderName();
}

void PeopleWorkspace::showFolderName() {
    listRecentFolders();
    Q_EMIT titleChanged(QDir(screen_->document().source().folder).dirName());
}

void PeopleWorkspace::showWelcome() {
    if (!screen_) return;
    listRecentFolders();
    passFocusTo(welcome_, this);
    stack_->setCurrentWidget(welcome_);
    delete std::exchange(screen_, nullptr);
    Q_EMIT titleChanged({});
}

void PeopleWorkspace::confirmErase() {
    const Source source = screen_->document().source();
    confirmLoss(this, tr("Delete the library"), tr("Delete the library of %1?").arg(source.folder),
                tr("All of its face data, names and answers go, and this cannot be undone. "
                   "Your photos, exports and backups stay."),
                [this, source] { opener_.erase(source); });
}

void PeopleWorkspace::chooseBackup() {
    chooseFile(
        this, tr("Restore a backup"), "*.likeness",
        [this, source = screen_ ? screen_->document().source() : *opener_.source()](const QString& backup) {
            confirmLoss(this, tr("Restore the backup"),
                        tr("Replace the library of %1 with %2?").arg(source.folder, backup),
                        tr("Names and answers given since that backup go, and this cannot be undone."),
                        [this, source, backup] { opener_.restore(source, backup); });
        });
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
