#include "ui/shell/main_window.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QFrame>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

#include "ui/common/action_button.h"
#include "ui/common/labels.h"
#include "ui/common/workspace.h"
#include "ui/explore/explore_workspace.h"
#include "ui/learn/learn_workspace.h"
#include "ui/lecture/lecture_workspace.h"
#include "ui/people/people_workspace.h"
#include "ui/shell/about_dialog.h"
#include "ui/shell/manual.h"
#include "ui/shell/preferences.h"
#include "ui/shell/shortcut_sheet.h"

namespace likeness::ui {
namespace {

void openOnce(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void refill(QMenu* menu, const QList<QAction*>& actions) {
    menu->clear();
    for (QAction* action : actions) {
        if (action)
            menu->addAction(action);
        else
            menu->addSeparator();
    }
}

}  // namespace

MainWindow::MainWindow(const PeopleOptions& options)
    : header_(new QWidget),
      menuBar_(new QMenuBar),
      switchRow_(new QWidget),
      switches_(new QActionGroup(this)),
      pages_(new QStackedWidget),
      people_(new PeopleWorkspace(options)) {
    setWindowIcon(applicationIcon());

    // The menus and the switch share a row, which leaves the height to the pictures.
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 3, 8, 3);
    row->addWidget(menuBar_, 0, Qt::AlignVCenter);
    row->addStretch();
    row->addWidget(switchRow_);
    row->addWidget(more_ = makeMoreButton());
    switchRow_->setLayout(new QHBoxLayout);
    switchRow_->layout()->setContentsMargins({});
    switchRow_->layout()->setSpacing(4);
    auto* hairline = new QFrame;
    hairline->setFixedHeight(1);
    hairline->setAutoFillBackground(true);
    hairline->setBackgroundRole(QPalette::Mid);
    auto* column = new QVBoxLayout(header_);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(hairline);
    setMenuWidget(header_);
    setCentralWidget(pages_);
    makeMenus();

    auto* explore = new ExploreWorkspace;
    auto* learn = new learn::LearnWorkspace;
    auto* lecture = new lecture::LectureWorkspace;
    addWorkspace(people_, tr("People"));
    addWorkspace(learn, tr("Learn"));
    addWorkspace(explore, tr("Explore"));
    addWorkspace(lecture, tr("Lecture"));
    connect(learn, &learn::LearnWorkspace::slideOffered, lecture, &lecture::LectureWorkspace::addSlide);
    connect(explore, &ExploreWorkspace::slideOffered, lecture, &lecture::LectureWorkspace::addSlide);
    connect(lecture, &lecture::LectureWorkspace::sceneWanted, this, [=, this](const teaching::Slide& slide) {
        const bool inLearn = slide.source == teaching::Slide::Source::Learn;
        showWorkspace(inLearn ? pages_->indexOf(learn) : pages_->indexOf(explore));
        reportingErrors(this, [&] { inLearn ? learn->showSlide(slide) : explore->showSlide(slide); });
    });
    connect(people_, &PeopleWorkspace::exploreRequested, this, [this, explore](const PicturePoints& points) {
        showWorkspace(pages_->indexOf(explore));
        explore->showPictures(points);
    });
    connect(people_, &PeopleWorkspace::titleChanged, this, [this](const QString& title) {
        folderName_ = title;
        showTitle();
    });

    showWorkspace(0);
    if (restoreGeometry(QSettings().value("window/geometry").toByteArray())) return;
    constexpr QSize kFirstSize(1280, 760);
    const QSize room = screen()->availableSize() - QSize(20, 60);  // less the frame and the title bar
    resize(kFirstSize.boundedTo(room));
    if (size() != kFirstSize) setWindowState(Qt::WindowMaximized);
}

Workspace& MainWindow::showWorkspace(int index) {
    switches_->actions().at(index)->setChecked(true);
    pages_->setCurrentIndex(index);
    // Among the family's photos, the other workspaces step back behind one button.
    switchRow_->setHidden(pages_->currentWidget() == people_);
    more_->setHidden(pages_->currentWidget() != people_);
    pages_->currentWidget()->setFocus();
    setPresenting(false);
    fillMenus();
    showTitle();
    return *static_cast<Workspace*>(pages_->currentWidget());
}

void MainWindow::showTitle() {
    const QWidget* page = pages_->currentWidget();
    const QString subject = page == people_ ? folderName_ : page->accessibleName();
    setWindowTitle(subject.isEmpty() ? "Likeness" : subject + " – Likeness");
}

void MainWindow::closeEvent(QCloseEvent* event) {
    for (int index = 0; index < pages_->count() && !discarding_; ++index) {
        const QString loss = static_cast<Workspace*>(pages_->widget(index))->unsavedWork();
        if (loss.isEmpty()) continue;
        event->ignore();
        showWorkspace(index);
        return confirmQuit(loss);
    }
    setPresenting(false);
    QSettings().setValue("window/geometry", saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::confirmQuit(const QString& loss) {
    auto* box = new QMessageBox(QMessageBox::Question, tr("Quit Likeness?"), loss, QMessageBox::Cancel, this);
    for (QAction* action : static_cast<Workspace*>(pages_->currentWidget())->menus().file)
        if (action && action->shortcut() == QKeySequence("Ctrl+S"))
            connect(box->addButton(tr("&Save…"), QMessageBox::AcceptRole), &QPushButton::clicked, action,
                    &QAction::trigger, Qt::QueuedConnection);
    box->setDefaultButton(QMessageBox::Cancel);
    const auto* quit = box->addButton(tr("&Quit without saving"), QMessageBox::DestructiveRole);
    connect(box, &QDialog::finished, this, [this, box, quit] {
        discarding_ = box->clickedButton() == quit;
        if (discarding_) close();
    });
    openOnce(box);
}

void MainWindow::addWorkspace(Workspace* workspace, const QString& name) {
    const int index = pages_->addWidget(workspace);
    workspace->setAccessibleName(name);
    QAction* action = makeAction(this, name, QKeySequence(QString("Ctrl+%1").arg(index + 1)),
                                 [this, index] { showWorkspace(index); });
    action->setCheckable(true);
    switches_->addAction(action);
    switchRow_->layout()->addWidget(new ActionButton(action, ActionButton::Look::Quiet));
    connect(workspace, &Workspace::presentingChanged, this, &MainWindow::setPresenting);
}

QWidget* MainWindow::makeMoreButton() {
    auto* menu = new QMenu(this);
    QAction* open = makeAction(this, tr("More ▾"), {}, [this, menu] {
        refill(menu, switches_->actions().mid(1));
        menu->popup(more_->mapToGlobal(QPoint(more_->width() - menu->sizeHint().width(), more_->height())));
    });
    return new ActionButton(open, ActionButton::Look::Quiet);
}

void MainWindow::makeMenus() {
    fileMenu_ = menuBar_->addMenu(tr("&File"));
    editMenu_ = menuBar_->addMenu(tr("&Edit"));
    viewMenu_ = menuBar_->addMenu(tr("&View"));
    quit_ = makeAction(this, tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
    preferences_ =
        makeAction(this, tr("Preferen&ces…"), Qt::CTRL | Qt::Key_Comma, [this] { showPreferences(); });
    fullScreen_ = makeAction(this, tr("&Full screen"), Qt::Key_F11,
                             [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    menuBar_->addMenu(tr("&Help"))
        ->addActions({
            makeAction(this, tr("&Manual"), Qt::SHIFT | Qt::Key_F1, [this] { showManual(); }),
            makeAction(this, tr("&Keyboard shortcuts"), Qt::Key_F1, [this] { showShortcuts(); }),
            makeAction(this, tr("&About Likeness"), {}, [this] { openOnce(new AboutDialog(this)); }),
        });
}

void MainWindow::fillMenus() {
    const Workspace::Menus menus = static_cast<Workspace*>(pages_->currentWidget())->menus();
    const QList<QAction*> separator{nullptr};
    refill(fileMenu_, menus.file + separator + QList{quit_});
    refill(editMenu_, menus.edit + separator + QList{preferences_});
    refill(viewMenu_, switches_->actions() + separator + menus.view + separator + QList{fullScreen_});
}

void MainWindow::setPresenting(bool presenting) {
    if (header_->isHidden() == presenting) return;
    header_->setHidden(presenting);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
}

void MainWindow::showPreferences() {
    auto* dialog = new PreferencesDialog(this);
    connect(dialog, &PreferencesDialog::peopleSettingsChanged, people_, &PeopleWorkspace::readPreferences);
    openOnce(dialog);
}

void MainWindow::showManual() {
    const QStringList pages{"family", "lecturer", "analyst", "lecturer"};
    reportingErrors(this, [&] {
        auto* manual = new Manual(QString("docs/guide/%1.md").arg(pages[pages_->currentIndex()]), this);
        manual->setAttribute(Qt::WA_DeleteOnClose);
        manual->show();
    });
}

void MainWindow::showShortcuts() {
    openOnce(new ShortcutSheet(pages_->currentWidget(), this));
}

}  // namespace likeness::ui
