#include "tests/ui/people/driver.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QToolButton>

#include "core/album/session/demo.h"
#include "tests/support/paths.h"
#include "ui/common/action_button.h"
#include "ui/people/questions/question_page.h"

namespace likeness::ui::people_workspace {

namespace {

/// Qt Test cannot fail a test from inside a helper, and its crash handler can hang on an exception.
[[noreturn]] void giveUp(const QString& reason) {
    qCritical().noquote() << reason;
    std::_Exit(1);
}

}  // namespace

Driver::Driver(PeopleOptions options) : options_(std::move(options)) {
    if (options_.modelsFolder.isEmpty()) options_.modelsFolder = noModels_.path();
    if (options_.workerProgram.isEmpty()) options_.workerProgram = test::program();
    start();
}

Driver::~Driver() {
    QSettings().remove("people/pairsOnly");
}

void Driver::keepToPairs() {
    QSettings().setValue("people/pairsOnly", true);
    window_->readPreferences();
}

void Driver::start() {
    window_ = std::make_unique<PeopleWorkspace>(options_);
    window_->resize(1280, 680);
    window_->show();
    activeWindow();
}

void Driver::restart() {
    window_.reset();
    start();
    window_->reopenLast();
    waitUntilOpen();
}

void Driver::openFreshDemo(bool withTree) {
    static const QString file = album::prepareDemo(1).libraryFile;
    static const QByteArray unanswered = test::readFile(file);
    static const QByteArray withoutTree = [] {
        album::Album(file, album::prepareDemo(1).folder).removeTree();
        return test::readFile(file);
    }();
    test::writeFile(file, withTree ? unanswered : withoutTree);
    clickButton("Try the demo");
    waitUntilOpen();
}

void Driver::waitFor(const char* what, const std::function<bool()>& condition) {
    const QDeadlineTimer deadline(60'000);
    while (!condition()) {
        if (deadline.hasExpired()) giveUp(QString("Waited in vain for ") + what);
        QTest::qWait(1);
    }
}

void Driver::waitUntilOpen() {
    waitFor("the library", [this] { return visible<LibraryScreen>() != nullptr; });
    settle();
}

void Driver::waitUntilScanned() {
    waitUntilOpen();
    waitFor("the scan", [this] { return !document().isScanning(); });
    settle();
}

Document& Driver::document() {
    return visible<LibraryScreen>()->document();
}

Screen Driver::screen() {
    return visible<PageStack>()->place().screen;
}

void Driver::settle() {
    // The album works in order, so a job of our own comes back last. What it delivers may set off more.
    for (int round = 0; round < 3; ++round) {
        QCoreApplication::processEvents();
        if (!visible<LibraryScreen>()) return;
        QEventLoop loop;
        document().query(
            &loop, [](album::Album&) { return true; }, [&](bool) { loop.quit(); });
        loop.exec();
    }
}

QWidget* Driver::activeWindow() {
    // Without a window manager, nobody else hands the focus back when a dialog closes.
    QWidget* top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : window_.get();
    top->activateWindow();
    waitFor("the focus", [top] { return QApplication::activeWindow() == top; });
    return top;
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QWidget* top = activeWindow();
    QTest::keyClick(top->focusWidget() ? top->focusWidget() : top, key, modifiers);
    settle();
}

void Driver::repeat(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    for (int times = 0; times < 3; ++times) {
        QWidget* top = activeWindow();
        const QString text = key < Qt::Key_Escape ? QString(QChar(key)).toLower() : QString();
        QTest::simulateEvent(top->focusWidget() ? top->focusWidget() : top, true, key, modifiers, text, true);
        settle();
    }
}

void Driver::type(const QString& text) {
    for (const QChar letter : text) {
        const auto key = static_cast<Qt::Key>(letter.toUpper().unicode());
        QTest::sendKeyEvent(QTest::Click, activeWindow()->focusWidget(), key, QString(letter), {});
    }
    if (QWidget* completions = QApplication::activePopupWidget()) completions->hide();
}

void Driver::clickButton(const QString& text) {
    for (QAbstractButton* button : activeWindow()->findChildren<QAbstractButton*>())
        if (button->isVisible() && button->text().remove('&').startsWith(text)) {
            QTest::mouseClick(button, Qt::LeftButton, {}, {10, button->height() / 2});
            return settle();
        }
    giveUp("No button says " + text);
}

QStringList Driver::primaryButtons() {
    QStringList texts;
    for (const ActionButton* button : activeWindow()->findChildren<ActionButton*>())
        if (button->isVisible() && button->isEnabled() && button->look() == ActionButton::Look::Primary)
            texts << button->text();
    return texts;
}

void Driver::clickYear(int year) {
    for (const QString& text : {QString("%1s").arg(year / 10 * 10), QString::number(year)})
        for (QAbstractButton* button : activeWindow()->findChildren<QAbstractButton*>())
            if (button->isVisible() && button->text() == text) QTest::mouseClick(button, Qt::LeftButton);
}

void Driver::ask(const people::Prompt& prompt) {
    question();
    document().query(
        window_.get(), [prompt](album::Album& album) { return album.session().reopen({prompt}, {}); },
        [this](const people::Question& opened) { Q_EMIT document().questionChosen({opened}); });
    settle();
}

QPoint Driver::centreOf(const TileView& view, int row) {
    return view.visualRect(view.model()->index(row, 0)).center();
}

void Driver::clickTile(TileView& view, int row, Qt::KeyboardModifiers modifiers) {
    activeWindow();
    view.scrollTo(view.model()->index(row, 0));
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, centreOf(view, row));
    settle();
}

void Driver::chooseFromMenu(TileView& view, int row, const QString& text) {
    activeWindow();
    const QPoint point = centreOf(view, row);
    QContextMenuEvent click(QContextMenuEvent::Mouse, point, view.viewport()->mapToGlobal(point));
    QApplication::sendEvent(view.viewport(), &click);
    if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget()))
        for (QAction* action : menu->actions())
            if (action->text().startsWith(text)) {
                // Qt 6.8 takes a click that no pointer led up to for one outside the menu.
                menu->setActiveAction(action);
                QTest::keyClick(menu, Qt::Key_Return);
                return settle();
            }
    giveUp("No menu offers " + text);
}

void Driver::drag(QWidget& widget, QPoint from, QPoint to) {
    QTest::mousePress(&widget, Qt::LeftButton, {}, from);
    for (const QPoint point : {(from + to) / 2, to}) {
        QMouseEvent move(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, Qt::LeftButton,
                         {});
        QApplication::sendEvent(&widget, &move);
        widget.repaint();
    }
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
    settle();
}

void Driver::chooseFile(const QString& path) {
    waitFor("a file dialog", [this] { return visible<QFileDialog>() != nullptr; });
    auto* dialog = visible<QFileDialog>();
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(dialog)->accept();
    settle();
}

std::optional<people::Question> Driver::question() {
    const auto* page = visible<QuestionPage>();
    if (!page) giveUp("The questions are not showing");
    waitFor("a question", [page] { return !page->isWaiting(); });
    return page->question();
}

void Driver::answerRightly(const people::Question& question) {
    const auto truth = [this](FaceId face) { return truthOf(overview(), face); };
    const auto enter = [this](const QString& text) {
        type(text);
        press(Qt::Key_Return);
    };
    const auto yearOf = [this](FaceId face) { return drawnPhotoOf(overview(), face).year; };
    if (const auto* same = question.as<people::SameQuestion>()) {
        press(truth(same->left).person == truth(same->right).person ? Qt::Key_Y : Qt::Key_N);
    } else if (const auto* greater = question.as<people::GreaterQuestion>()) {
        press(truth(greater->left).person != truth(greater->right).person ? Qt::Key_N
              : yearOf(greater->left) > yearOf(greater->right)            ? Qt::Key_Left
                                                                          : Qt::Key_Right);
    } else if (const auto* who = question.as<people::WhoQuestion>()) {
        const int person = truth(who->face).person;
        person < drawings::kFamilySize ? enter(drawings::nameInAlbum(person)) : press(Qt::Key_Delete);
    } else if (const auto* which = question.as<people::WhichQuestion>()) {
        for (const auto& item : which->items)
            press(truth(item.face).person == truth(which->person.front()).person ? Qt::Key_Y : Qt::Key_N);
        press(Qt::Key_Return);
    } else if (const auto* when = question.as<people::WhenQuestion>()) {
        enter(QString::number(yearOf(when->face)));
    } else {
        const FaceId face = question.faces().front();
        enter(QString::number(yearOf(face) - qRound(truth(face).age)));
    }
}

std::vector<library::LogEntry> Driver::log() {
    std::optional<std::vector<people::Statement>> said;
    document().query(
        window_.get(), [](album::Album& album) { return album.log(); },
        [&](std::vector<people::Statement> log) { said = std::move(log); });
    waitFor("the log", [&] { return said.has_value(); });
    std::vector<library::LogEntry> rows(said->size());
    std::ranges::transform(*said, rows.begin(), album::storedEntry);
    return rows;
}

TileView& Driver::view(const QString& accessibleName) {
    for (TileView* view : activeWindow()->findChildren<TileView*>())
        if (view->isVisible() && view->accessibleName() == accessibleName) return *view;
    giveUp("No view is called " + accessibleName);
}

bool Driver::shows(const QString& text) {
    return std::ranges::any_of(window_->findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().contains(text);
    });
}

const std::vector<drawings::DrawnPhoto>& drawnAlbum() {
    static const std::vector<drawings::DrawnPhoto> photos = drawings::album(1);
    return photos;
}

const drawings::DrawnPhoto& drawnPhotoOf(const Overview& overview, FaceId face) {
    return *std::ranges::find(drawnAlbum(), overview.photoOf(face)->paths.first(),
                              &drawings::DrawnPhoto::fileName);
}

const drawings::DrawnFace& truthOf(const Overview& overview, FaceId face) {
    return *std::ranges::find(drawnPhotoOf(overview, face).faces, overview.face(face)->box,
                              &drawings::DrawnFace::box);
}

}  // namespace likeness::ui::people_workspace
