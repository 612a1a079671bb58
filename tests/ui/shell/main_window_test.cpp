#include "ui/shell/main_window.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QTest>
#include <QTextBrowser>
#include <QTreeWidget>

#include "tests/support/suite.h"
#include "ui/common/theme.h"
#include "ui/common/workspace.h"
#include "ui/explore/explore_workspace.h"
#include "ui/explore/page.h"
#include "ui/learn/learn_workspace.h"
#include "ui/lecture/lecture_workspace.h"
#include "ui/people/people_workspace.h"
#include "ui/shell/about_dialog.h"
#include "ui/shell/manual.h"
#include "ui/shell/preferences.h"
#include "ui/shell/shortcut_sheet.h"

namespace likeness::ui {

class MainWindowTest : public QObject {
    Q_OBJECT

    std::optional<MainWindow> window_;

    QString visibleWorkspace() const {
        for (const Workspace* workspace : window_->findChildren<Workspace*>())
            if (workspace->isVisible()) return workspace->accessibleName();
        return {};
    }

private Q_SLOTS:
    void init() {
        window_.emplace();
        window_->show();
        QVERIFY(QTest::qWaitForWindowActive(&*window_));
    }
    void cleanup() { window_.reset(); }

    void noTwoEntriesOfAMenuShareALetter() {
        QStringList clashes;
        for (int workspace = 0; workspace < 4; ++workspace) {
            window_->showWorkspace(workspace);
            for (const QAction* title : window_->findChild<QMenuBar*>()->actions()) {
                QMap<QKeySequence, QString> taken;
                for (const QAction* entry : title->menu()->actions()) {
                    const QKeySequence letter = QKeySequence::mnemonic(entry->text());
                    if (taken.contains(letter)) clashes << taken[letter] + " and " + entry->text();
                    if (!letter.isEmpty()) taken[letter] = entry->text();
                }
            }
        }
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join('\n')));
    }

    void keysAndClicksSwitchWorkspaces() {
        QCOMPARE(visibleWorkspace(), "People");
        QTest::keyClick(&*window_, Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(visibleWorkspace(), "Learn");
        for (auto* button : window_->menuWidget()->findChildren<QAbstractButton*>())
            if (button->text() == "Explore") QTest::mouseClick(button, Qt::LeftButton);
        QCOMPARE(visibleWorkspace(), "Explore");
        QCOMPARE(window_->windowTitle(), "Explore – Likeness");
    }

    void theOtherWorkspacesStepBackBehindOneButton() {
        QList<QAbstractButton*> buttons = window_->menuWidget()->findChildren<QAbstractButton*>();
        buttons.removeIf([](const QAbstractButton* button) { return !button->isVisible(); });
        QCOMPARE(buttons.size(), 1);
        QTest::mouseClick(buttons.first(), Qt::LeftButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        menu->setActiveAction(menu->actions().first());
        QTest::keyClick(menu, Qt::Key_Return);
        QCOMPARE(visibleWorkspace(), "Learn");
    }

    void tabReachesEveryControlOfEveryWorkspace() {
        for (int index = 0; index < 4; ++index) {
            const Workspace& workspace = window_->showWorkspace(index);
            QSet<QWidget*> reached;
            for (int press = 0; press < 150; ++press) {
                QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
                reached << QApplication::focusWidget();
            }
            for (QWidget* control : workspace.findChildren<QWidget*>()) {
                if (!control->isVisible() || !control->isEnabled() ||
                    !(control->focusPolicy() & Qt::TabFocus) || control->focusProxy())
                    continue;
                QVERIFY2(reached.contains(control),
                         qPrintable(QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name)));
            }
        }
    }

    void everyWorkspaceFitsASmallScreenAndNamesItsControls() {
        for (int index = 0; index < 4; ++index) {
            const Workspace& workspace = window_->showWorkspace(index);
            QCOMPARE(window_->minimumSizeHint().boundedTo({1280, 680}), window_->minimumSizeHint());
            for (QWidget* control : workspace.findChildren<QWidget*>()) {
                if (!control->isVisible() || !(control->focusPolicy() & Qt::TabFocus) ||
                    control->focusProxy())
                    continue;
                const QString name = QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name);
                QVERIFY2(!name.isEmpty(), control->metaObject()->className());
            }
        }
    }

    void theSheetListsTheWorkspacesKeys() {
        QTest::keyClick(&*window_, Qt::Key_F1);
        const auto* list = window_->findChild<ShortcutSheet*>()->findChild<QTreeWidget*>();
        for (const char* key : {"Ctrl+O", "Ctrl+Q"})
            QVERIFY2(!list->findItems(key, Qt::MatchExactly | Qt::MatchRecursive, 1).isEmpty(), key);
    }

    void theSheetStartsWithThePageThatShows() {
        window_->people().openDemo();
        QTRY_VERIFY_WITH_TIMEOUT(window_->windowTitle().startsWith("Demo"), 60'000);
        QTest::keyClick(&*window_, Qt::Key_Q);
        QTest::keyClick(&*window_, Qt::Key_F1);
        const auto* list = window_->findChild<ShortcutSheet*>()->findChild<QTreeWidget*>();
        QCOMPARE(list->topLevelItem(1)->text(0), "Questions");
    }

    void theThemeChangesAtOnceAndIsRemembered() {
        QTest::keyClick(&*window_, Qt::Key_Comma, Qt::ControlModifier);
        auto* theme = window_->findChild<PreferencesDialog*>()->findChild<QComboBox*>();
        QTest::keyClick(theme, Qt::Key_End);
        QTRY_VERIFY(isDark(window_->palette()));
        QCOMPARE(preferredTheme(), "dark");
        QTest::keyClick(theme, Qt::Key_Up);
        QTRY_VERIFY(!isDark(window_->palette()));
    }

    void helpOpensTheManualAtTheWorkspacesPage() {
        window_->showWorkspace(1);
        QTest::keyClick(&*window_, Qt::Key_F1, Qt::ShiftModifier);
        auto* manual = window_->findChild<Manual*>()->findChild<QTextBrowser*>();
        QVERIFY(manual->toPlainText().startsWith("Teaching"));
        Q_EMIT manual->anchorClicked(QUrl("../reference/crowd.md#error-models"));
        QVERIFY(manual->source().path().endsWith("docs/reference/crowd.md"));
        QVERIFY(manual->document()->toHtml().contains("name=\"error-models\""));
    }

    void aLectureTakesScenesFromLearnAndExploreAndHandsThemBack() {
        const auto& learn = static_cast<learn::LearnWorkspace&>(window_->showWorkspace(1));
        QTest::keyClick(&*window_, Qt::Key_3);
        QTRY_VERIFY(learn.recording());
        QTest::keyClick(&*window_, Qt::Key_L, Qt::ControlModifier);
        QTest::keyClick(&*window_, Qt::Key_1);
        window_->showWorkspace(2);
        QTest::keyClick(&*window_, Qt::Key_L, Qt::ControlModifier);
        const auto& lecture = static_cast<lecture::LectureWorkspace&>(window_->showWorkspace(3));
        QCOMPARE(lecture.lecture().slides.size(), 2U);
        QCOMPARE(lecture.lecture().slides[1].title, "A meeting place");
        QTest::keyClick(&*window_, Qt::Key_Up);
        QTest::keyClick(&*window_, Qt::Key_O);
        QCOMPARE(visibleWorkspace(), "Learn");
        QCOMPARE(learn.scene().lesson(), lessons::Lesson::Cluster);
        QVERIFY(!lecture.unsavedWork().isEmpty());
    }

    void aboutGivesTheLicences() {
        const QString text = AboutDialog(nullptr).findChild<QTextBrowser*>()->toPlainText();
        QVERIFY(text.contains("YuNet") && text.contains("Exiv2"));
    }

    void quittingAsksBeforeLosingChangedPoints() {
        explore::Document& document =
            static_cast<ExploreWorkspace&>(window_->showWorkspace(2)).page().document();
        explore::Scene changed = document.scene();
        changed.query.group.append({1, 1});
        document.change("Add", changed);
        QTest::keyClick(&*window_, Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(window_->isVisible());
        const auto choose = [this](QMessageBox::ButtonRole role) {
            auto* box = window_->findChild<QMessageBox*>();
            for (QAbstractButton* button : box->buttons())
                if (box->buttonRole(button) == role) QTest::mouseClick(button, Qt::LeftButton);
        };
        choose(QMessageBox::AcceptRole);
        QTRY_VERIFY(window_->findChild<QFileDialog*>());
        QTest::keyClick(window_->findChild<QFileDialog*>(), Qt::Key_Escape);
        QTRY_VERIFY(!window_->findChild<QMessageBox*>());
        QVERIFY(!window_->close());
        choose(QMessageBox::DestructiveRole);
        QVERIFY(!window_->isVisible());
    }

    void theWindowsSizeIsRemembered() {
        window_->showNormal();
        window_->resize(window_->width(), 701);
        QTest::keyClick(&*window_, Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!window_->isVisible());
        QCOMPARE(MainWindow().height(), 701);
    }
};
LIKENESS_TEST(MainWindowTest)

}  // namespace likeness::ui

#include "main_window_test.moc"
