#include <QApplication>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMainWindow>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QToolBar>

#include "core/album/library/database.h"
#include "core/album/library/library_file.h"
#include "core/learn/presets.h"
#include "tests/core/guests/phone.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "ui/common/action_button.h"
#include "ui/learn/class_service.h"
#include "ui/learn/learn_workspace.h"
#include "ui/learn/slide_view.h"
#include "ui/people/guests/reply_row.h"
#include "ui/people/library_screen.h"
#include "ui/people/people_workspace.h"
#include "ui/people/questions/card.h"

using namespace likeness;
using test::Phone;
using ui::people_workspace::LibraryScreen;

class InvitingTest : public QObject {
    Q_OBJECT

    static constexpr int kPatienceMs = 120'000;

    template <class Widget>
    Widget* visible() const {
        for (Widget* widget : window_->findChildren<Widget*>())
            if (widget->isVisible()) return widget;
        return nullptr;
    }
    bool shows(const QString& text) const {
        return std::ranges::any_of(window_->findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(text);
        });
    }
    void press(QWidget* window, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QVERIFY(window);
        QCoreApplication::processEvents();
        window->activateWindow();
        // A window calls itself active while its dialog still is, and its keys then do not work.
        QTRY_COMPARE(QApplication::activeWindow(), window);
        QTest::keyClick(window->focusWidget() ? window->focusWidget() : window, key, modifiers);
    }
    static void click(QWidget* parent, const QString& text) {
        QVERIFY2(parent, qPrintable(text));
        for (auto* button : parent->findChildren<QAbstractButton*>())
            if (button->text() == text) return QTest::mouseClick(button, Qt::LeftButton);
        QFAIL(qPrintable("No button " + text));
    }
    void show(QWidget* workspace) {
        window_->setCentralWidget(workspace);
        window_->resize(1280, 720);
        window_->show();
        workspace->setFocus();
    }
    void openDemo() {
        auto* people = new ui::PeopleWorkspace({.workerProgram = test::program()});
        show(people);
        people->openDemo();
        QTRY_VERIFY_WITH_TIMEOUT(visible<LibraryScreen>(), kPatienceMs);
    }
    album::Snapshot snapshot() const { return visible<LibraryScreen>()->document().overview()->snapshot(); }
    QString address() const { return window_->findChild<QLabel*>("address")->text(); }

    std::unique_ptr<QMainWindow> window_;

    void withdrawTheFirst() {
        const auto* choices =
            visible<QInputDialog>()->findChild<QListView*>(QString(), Qt::FindDirectChildrenOnly);
        QTest::mouseClick(choices->viewport(), Qt::LeftButton, {}, {20, 5});
        click(visible<QInputDialog>(), "Withdraw");
        QTRY_COMPARE_WITH_TIMEOUT(snapshot().answers, 0, kPatienceMs);
    }

private Q_SLOTS:
    void init() {
        QSettings().setValue("guests/address", "127.0.0.1");
        QSettings().setValue("guests/port", 0);
        window_ = std::make_unique<QMainWindow>();
    }
    void cleanup() { window_.reset(); }

    void theListBesideTheCodeShamesNobody() {
        openDemo();
        click(window_.get(), "Invite");
        Phone phone(address());
        phone.join("Ada");
        QJsonObject question;
        while ((question = phone.question()).value("type") == "question") {
            QJsonArray marks;
            while (marks.size() < question.value("faces").toArray().size())
                marks << (marks.size() % 2 ? "yes" : "no");
            QCOMPARE(marks.isEmpty() ? phone.shrug(question) : phone.answer(question, {{"answer", marks}}),
                     200);
        }
        QVERIFY(question.value("paused").toBool());
        const auto* list = visible<QDialog>()->findChild<QListWidget*>();
        const QString line = QString("Ada: %1 answered, paused").arg(question.value("answered").toInt());
        QTRY_VERIFY_WITH_TIMEOUT(list->count() == 1 && list->item(0)->text() == line, kPatienceMs);
        press(visible<QDialog>(), Qt::Key_Escape);
        press(window_.get(), Qt::Key_W, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(visible<QInputDialog>()->comboBoxItems().first().contains("seem random"));
        withdrawTheFirst();
    }

    void aGuestJoinsAnswersAndIsWithdrawn() {
        openDemo();
        QVERIFY(!visible<QToolBar>());
        click(window_.get(), "Invite");
        QVERIFY(shows("unencrypted"));
        Phone phone(address());
        phone.join("<b>Ada</b>");
        for (int i = 0; i < 2; ++i) QCOMPARE(phone.shrug(phone.question()), 200);
        auto* list = visible<QDialog>()->findChild<QListWidget*>();
        QTRY_VERIFY_WITH_TIMEOUT(list->count() == 1 && list->item(0)->text() == "<b>Ada</b>: 2 answered",
                                 kPatienceMs);
        press(visible<QDialog>(), Qt::Key_Escape);
        QVERIFY(shows("is open to guests"));
        QTRY_VERIFY(visible<QToolBar>()->findChild<QLabel*>()->width() > 600);
        QCOMPARE(phone.get("api/question").status, 200);

        press(window_.get(), Qt::Key_W, Qt::ControlModifier | Qt::ShiftModifier);
        withdrawTheFirst();
        press(window_.get(), Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(snapshot().answers, 2, kPatienceMs);

        click(visible<QToolBar>(), "Stop the invitation");
        QVERIFY(!shows("is open to guests"));
        QCOMPARE(phone.get("api/question").status, 0);
    }

    void oneGuestIsSentAway() {
        openDemo();
        press(window_.get(), Qt::Key_J, Qt::ControlModifier);
        const QString code = address();
        Phone ada(code);
        Phone bo(code);
        ada.join("Ada");
        bo.join("Bo");
        auto* dialog = visible<QDialog>();
        auto* list = dialog->findChild<QListWidget*>();
        QTRY_COMPARE(list->count(), 2);
        press(dialog, Qt::Key_Delete);
        QVERIFY(!visible<QMessageBox>());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        click(dialog, "Send away");
        QVERIFY(shows("Send Ada away?"));
        QCOMPARE(visible<QMessageBox>()->defaultButton(),
                 visible<QMessageBox>()->button(QMessageBox::Cancel));
        click(visible<QMessageBox>(), "&Send away");
        QTRY_COMPARE(list->count(), 1);
        QVERIFY(list->item(0)->text().startsWith("Bo") && list->selectedItems().isEmpty() &&
                address() != code);
        QCOMPARE(ada.get("api/question").status, 403);
        QCOMPARE(bo.get("api/question").status, 200);
    }

    void closingTheFolderEndsTheInvitation() {
        openDemo();
        press(window_.get(), Qt::Key_J, Qt::ControlModifier);
        Phone phone(address());
        phone.join("Bo");
        QCOMPARE(phone.question().value("type"), "question");
        press(visible<QDialog>(), Qt::Key_Return);
        press(window_.get(), Qt::Key_W, Qt::ControlModifier);
        QVERIFY(!visible<QToolBar>());
        QCOMPARE(phone.get("api/question").status, 0);
    }

    void theHostIsNotToldThatAllIsSettledWhileGuestsAnswer() {
        openDemo();
        const auto onSession = [&](const std::function<void(album::Session&)>& work) {
            visible<LibraryScreen>()->document().edit([work](album::Album& album) {
                work(album.session());
                return QString();
            });
        };
        people::BornQuestion aboutEverybody;
        const album::Snapshot all = snapshot();
        for (const auto& [id, face] : all.catalog->faces) aboutEverybody.person.push_back(id);
        onSession([=](album::Session& session) { session.reopen({aboutEverybody}, "Bo"); });
        press(window_.get(), Qt::Key_Q);
        QTRY_VERIFY_WITH_TIMEOUT(shows("Guests are still answering"), kPatienceMs);
        onSession([](album::Session& session) { session.close("Bo"); });
        QTRY_VERIFY_WITH_TIMEOUT(visible<ui::people_workspace::Card>(), kPatienceMs);
    }

    void aLetterIsWrittenAndItsReplyIsCheckedBeforeItIsKept() {
        using ui::people_workspace::ReplyRow;
        const QTemporaryDir folder;
        openDemo();
        press(window_.get(), Qt::Key_J, Qt::ControlModifier | Qt::ShiftModifier);
        for (const char* words : {"Cy", "Ada Roe"}) {
            QTest::keyClicks(visible<QDialog>()->focusWidget(), words);
            press(visible<QDialog>(), Qt::Key_Tab);
        }
        press(visible<QDialog>(), Qt::Key_Return);
        QTRY_VERIFY(window_->findChild<QLineEdit*>("fileNameEdit"));
        auto* name = window_->findChild<QLineEdit*>("fileNameEdit");
        name->setText(folder.filePath("letter"));
        QTest::keyClick(name, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(shows("Send them"), kPatienceMs);
        QVERIFY(test::readFile(folder.filePath("letter.html")).contains("From Ada Roe, for Cy"));

        const int before = snapshot().answers;
        press(window_.get(), Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(visible<ReplyRow>(), kPatienceMs);
        auto* dialog = visible<QDialog>();
        const QList<ReplyRow*> rows = dialog->findChildren<ReplyRow*>();
        rows[1]->setFocus();
        QTest::keyClicks(dialog->focusWidget(), "Otto");
        press(dialog, Qt::Key_Return);
        QTest::keyClicks(dialog->focusWidget(), "Walt");
        QCOMPARE(rows[2]->entry().name, "Walt");
        for (auto* text : dialog->findChildren<QPlainTextEdit*>())
            if (text->accessibleName() == "The message")
                text->insertPlainText(QString("Hello! 1 is Vera, %1 was Christmas 1975").arg(rows.size()));
        QTRY_VERIFY_WITH_TIMEOUT(shows("Taken: 1975. Cy says: “Christmas 1975”"), kPatienceMs);
        QVERIFY(shows("This is Vera.") && shows("This is Otto.") && rows[3]->isHidden());
        QVERIFY(shows("“Vera” becomes a new person.") && shows("Numbers to check: 1, 2, 3"));
        QCOMPARE(snapshot().answers, before);

        press(dialog, Qt::Key_Escape);
        visible<QMessageBox>()->reject();
        click(dialog, "&Keep 4 as said by Cy");
        QTRY_VERIFY_WITH_TIMEOUT(shows("New answers from Cy: 4."), kPatienceMs);
        QVERIFY(!visible<QDialog>());
        QCOMPARE(snapshot().result->stories.begin()->second.at(0).answerer, "Cy");

        press(window_.get(), Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(shows("Answered before: This is Vera."), kPatienceMs);
    }

    void aReplysGivenNameIsOfferedInFull() {
        using ui::people_workspace::ReplyRow;
        openDemo();
        auto& document = visible<LibraryScreen>()->document();
        const int before = snapshot().answers;
        std::vector<people::FaceId> faces;
        const auto catalog = snapshot().catalog;
        for (const auto& [id, photo] : catalog->photos)
            if (!photo.faces.empty() && faces.size() < 6) faces.push_back(photo.faces.front());
        for (int place = 3; const char* name : {"Tom Hale", "Olga Hale", "Olga Rice"})
            document.name(faces[place++], {name, name});
        QTRY_COMPARE_WITH_TIMEOUT(snapshot().answers, before + 3, kPatienceMs);
        library::saveLetter(*library::openLibrary(snapshot().libraryFile, library::IfAbsent::Refuse),
                            {"BCDFGH", "Gran", 4'000'000'000, {faces[0], faces[1], faces[2]}, {}});

        press(window_.get(), Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(visible<ReplyRow>(), kPatienceMs);
        auto* dialog = visible<QDialog>();
        QTest::keyClicks(dialog->focusWidget(), "1 is Tom, 2 is Tom, 3 is Olga");
        QTRY_VERIFY_WITH_TIMEOUT(shows("“Olga” becomes a new person, but may be Olga "), kPatienceMs);
        QVERIFY(shows("“Tom” is taken to be Tom Hale."));
        const QList<ReplyRow*> rows = dialog->findChildren<ReplyRow*>();
        QVERIFY(std::ranges::none_of(rows[2]->findChildren<QRadioButton*>(), &QRadioButton::isChecked));
        for (const auto& [row, text] : {std::pair(1, "A new person"), {2, "Olga Rice"}})
            for (auto* choice : rows[row]->findChildren<QRadioButton*>())
                if (choice->text() == text) QTest::keyClick(choice, Qt::Key_Space);
        QVERIFY(rows[0]->needsCheck() && !rows[1]->needsCheck() && !rows[2]->needsCheck());
        click(dialog, "&Keep 3 as said by Gran");
        QTRY_COMPARE_WITH_TIMEOUT(snapshot().answers, before + 6, kPatienceMs);
        for (int place = 0; const char* name : {"Tom Hale", "Tom", "Olga Rice"})
            QCOMPARE(document.overview()->personOf(faces[place++])->name, name);
    }

    void aClassAnswersARoundFromItsPhones() {
        auto* learn = new ui::learn::LearnWorkspace;
        show(learn);
        press(window_.get(), Qt::Key_I);
        const QString url = address();
        press(visible<QDialog>(), Qt::Key_Return);
        const auto& frame = learn->findChild<ui::learn::SlideView*>()->frame();
        QTRY_VERIFY(!frame->liveVotes.empty());

        std::vector<Phone> phones(3, Phone(url));
        std::vector<QJsonObject> questions;
        questions.reserve(phones.size());
        for (Phone& phone : phones) {
            phone.join("Student");
            questions.push_back(phone.question());
        }
        const QString picture = questions[0].value("left")["picture"].toString();
        QVERIFY(!QImage::fromData(phones[0].get(picture).body).isNull());
        QCOMPARE(phones[1].get(picture).status, 403);
        QCOMPARE(phones[0].answer(questions[0], {{"answer", "yes"}}), 400);
        for (const int student : {2, 0, 1, 0})
            QCOMPARE(phones[student].answer(questions[student], {{"answer", "right"}}), 200);
        QTRY_COMPARE(learn->scene().answers.value(), std::vector(3, lessons::replyOf(crowd::Answer::No)));
        QVERIFY(frame->liveVotes.front().tally.no > 0);
    }

    void aWaitingStudentGetsTheNextRoundAsItBegins() {
        ui::learn::ClassService service;
        QJsonObject reply;
        service.serve({.guest = "Ada", .mayBeHeld = true}, [&](const guests::Response& response) {
            reply = QJsonDocument::fromJson(response.body).object();
        });
        QCoreApplication::sendPostedEvents(&service);
        QVERIFY(reply.isEmpty());
        lessons::Scene scene = lessons::openingScene(lessons::Lesson::Max);
        scene.answers.emplace();
        service.follow(std::make_shared<lessons::Recording>(scene));
        QCOMPARE(reply.value("type"), "question");
    }
};

LIKENESS_TEST(InvitingTest)
#include "inviting_test.moc"
