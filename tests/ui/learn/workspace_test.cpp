#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QSlider>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>

#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "ui/common/action_button.h"
#include "ui/learn/columns_dialog.h"
#include "ui/learn/learn_workspace.h"
#include "ui/learn/slide_view.h"
#include "ui/slides/pdf_deck.h"

using namespace likeness;
using namespace likeness::ui::learn;

class LearnWorkspaceTest : public QObject {
    Q_OBJECT

    template <class Widget>
    Widget* named(const QString& name) const {
        for (Widget* widget : learn_->findChildren<Widget*>())
            if (widget->accessibleName() == name &&
                !learn_->findChild<ui::slides::Stage*>()->isAncestorOf(widget))
                return widget;
        return nullptr;
    }
    SlideView& slide() const { return *learn_->findChild<SlideView*>(); }
    ui::slides::ShowView& stage() const { return *learn_->findChild<ui::slides::ShowView*>(); }
    int step() const { return slide().frame()->step; }
    QString sentence() const { return slide().accessibleDescription(); }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        learn_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(learn_.get()));
        QTest::keyClick(learn_->focusWidget(), key, modifiers);
    }
    void type(const QString& field, const QString& text) {
        auto* box = named<QAbstractSpinBox>(field);
        box->setFocus();
        box->selectAll();
        QTest::keyClicks(box, text);
        QTest::keyClick(box, Qt::Key_Return);
    }
    void chooseFile(const QString& path) {
        QPointer<QFileDialog> dialog = learn_->findChild<QFileDialog*>();
        QVERIFY(dialog);
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
        QTRY_VERIFY(!dialog);
    }

    std::unique_ptr<LearnWorkspace> learn_;
    QTemporaryDir folder_;

private Q_SLOTS:
    void init() {
        learn_ = std::make_unique<LearnWorkspace>();
        learn_->resize(1280, 660);
        learn_->show();
        learn_->setFocus();
        QTRY_VERIFY(learn_->recording());
    }
    void cleanup() { learn_.reset(); }

    void opensFinishedAndStepsByKeys() {
        QVERIFY(slide().frame()->isFinished());
        QVERIFY(sentence().endsWith("which is right."));
        press(Qt::Key_Home);
        press(Qt::Key_Right);
        QCOMPARE(slide().frame()->state.questions, 1);
        press(Qt::Key_PageDown);
        QCOMPARE(slide().frame()->state.questions, 8);
        press(Qt::Key_Left);
        QCOMPARE(step(), 7);
        press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(step(), 9);
        QTest::mouseClick(named<QSlider>("Step"), Qt::LeftButton);
        QVERIFY(std::abs(2 * step() - learn_->recording()->lastStep()) <= 2);
        for (int notch = 0; notch < 6; ++notch) press(Qt::Key_Plus);
        QTest::mouseClick(named<ui::ActionButton>("Play or pause"), Qt::LeftButton);
        QTRY_VERIFY(slide().frame()->isFinished());
        press(Qt::Key_T);
        QVERIFY(!sentence().contains("right"));
    }

    void badSettingsGetAMessageAndCanBeUndone() {
        type("n", "5");
        QTRY_VERIFY(learn_->recording());
        QCOMPARE(learn_->recording()->items().size(), 5);
        type("δ", "2");
        QTRY_VERIFY(sentence().contains("between 0 and 1"));
        press(Qt::Key_Right);
        press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY(learn_->recording());
        press(Qt::Key_3);
        QCOMPARE(learn_->scene().lesson(), lessons::Lesson::Cluster);
        type("p", "1");
        QVERIFY(sentence().contains("coin"));
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(learn_->scene().lesson(), lessons::Lesson::Cluster);
        QCOMPARE(named<QDoubleSpinBox>("p")->value(), 0.1);
    }

    void aLessonComesBackAsItWasLeft() {
        type("n", "5");
        QTRY_VERIFY(learn_->recording());
        press(Qt::Key_Left);
        press(Qt::Key_F2);
        QTest::keyClicks(learn_->findChild<QInputDialog*>()->findChild<QLineEdit*>(), "Watch Ada");
        QTest::keyClick(learn_->findChild<QInputDialog*>(), Qt::Key_Return);
        QTRY_VERIFY(learn_->recording());
        const lessons::Scene prepared = learn_->scene();
        QCOMPARE(prepared.note, "Watch Ada");
        press(Qt::Key_3);
        press(Qt::Key_1);
        QTRY_VERIFY(learn_->recording());
        QVERIFY(learn_->scene() == prepared);
        press(Qt::Key_1);
        QCOMPARE(learn_->scene().settings.n, 16);
    }

    void keysWorkAfterAClickInAField() {
        named<QSpinBox>("n")->setFocus();
        press(Qt::Key_T);
        QVERIFY(!learn_->scene().truthShown);
        named<QSpinBox>("n")->setFocus();
        press(Qt::Key_Space);
        QVERIFY(!slide().frame()->isFinished());
    }

    void theClassRanksBareNames() {
        press(Qt::Key_3);
        learn_->open(test::writeFile(folder_.filePath("films.csv"), "Film\nAlien\nBrazil\n"));
        QTRY_VERIFY(learn_->findChild<QMessageBox*>());
        for (QAbstractButton* button : learn_->findChild<QMessageBox*>()->buttons())
            if (button->text().contains("heading")) QTest::mouseClick(button, Qt::LeftButton);
        QTRY_VERIFY(sentence().contains("Which ranks higher?"));
        for (int asked = 0; asked < 20 && learn_->recording()->openQuestion(); ++asked)
            press(learn_->recording()->openQuestion()->left == 1 ? Qt::Key_L : Qt::Key_R);
        press(Qt::Key_T);
        QVERIFY2(sentence().endsWith("the result is Brazil."), qPrintable(sentence()));
        QVERIFY(lessons::sceneFromJson(lessons::sceneToJson(learn_->scene()), "a") == learn_->scene());
    }

    void theClassAnswers() {
        press(Qt::Key_C);
        QVERIFY(!learn_->scene().truthShown);
        press(Qt::Key_U);
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(learn_->scene().answers->empty());
        for (int asked = 0; asked < 100 && learn_->recording()->openQuestion(); ++asked) {
            const crowd::Question question = *learn_->recording()->openQuestion();
            press(learn_->recording()->items().truth.contradicts(question, true) ? Qt::Key_R : Qt::Key_L);
        }
        QVERIFY(learn_->recording()->isRight());
        QCOMPARE(slide().frame()->state.wrongAnswers, 0);
    }

    void theClassKeepsItsAnswers() {
        press(Qt::Key_C);
        for (const Qt::Key key : {Qt::Key_L, Qt::Key_R, Qt::Key_L}) press(key);
        const lessons::Scene answered = learn_->scene();
        press(Qt::Key_C);
        press(Qt::Key_C);
        QVERIFY(learn_->scene() == answered);
        QCOMPARE(learn_->unsavedWork(), QString());
        press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(learn_->scene().answers->empty());
    }

    void refusesAnExportBeforeItAsksForAName() {
        press(Qt::Key_C);
        for (const QKeyCombination keys : {Qt::CTRL | Qt::Key_P, Qt::CTRL | Qt::SHIFT | Qt::Key_R}) {
            press(keys.key(), keys.keyboardModifiers());
            const QPointer<QMessageBox> refusal = learn_->findChild<QMessageBox*>();
            QVERIFY(refusal && !learn_->findChild<QFileDialog*>());
            QTest::keyClick(refusal, Qt::Key_Escape);
            QTRY_VERIFY(!refusal);
        }
    }

    void takesAShowOfHands() {
        press(Qt::Key_C);
        press(Qt::Key_H);
        for (const char* hands : {"38:22", "38", "5 51"}) {
            QTest::keyClicks(learn_->focusWidget(), hands);
            press(Qt::Key_Return);
        }
        QVERIFY2(sentence().contains("show of hands") && sentence().contains("51:5"), qPrintable(sentence()));
        press(Qt::Key_L);
        QVERIFY(learn_->scene().answers == (std::vector<lessons::Reply>{{38, 22}, {5, 51}, {1, 0}}));
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(learn_->scene().answers->size(), 2U);
    }

    void ranksAFolderOfPictures() {
        QImage logo(60, 40, QImage::Format_RGB32);
        logo.fill(Qt::red);
        QVERIFY(QDir(folder_.path()).mkdir("logos"));
        for (const char* name : {"Acme", "Bolt", "Crow"})
            QVERIFY(logo.save(folder_.filePath("logos/") + name + ".png"));
        learn_->open(folder_.filePath("logos"));
        QTRY_VERIFY(sentence().contains("Which ranks higher?"));
        const auto redShare = [this] {
            const QImage shown = slide().grab().toImage().scaled(40, 20);
            int red = 0;
            for (int pixel = 0; pixel < 800; ++pixel)
                red += shown.pixelColor(pixel % 40, pixel / 40).green() < 30 &&
                               shown.pixelColor(pixel % 40, pixel / 40).red() > 220
                           ? 1
                           : 0;
            return red / 800.0;
        };
        QVERIFY(redShare() > 0.5);
        press(Qt::Key_V);
        QVERIFY(redShare() < 0.1);
        for (int asked = 0; asked < 30 && learn_->recording()->openQuestion(); ++asked)
            press(learn_->recording()->openQuestion()->left == 1 ? Qt::Key_L : Qt::Key_R);
        press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        chooseFile(folder_.filePath("best"));
        QTRY_VERIFY(QFile::exists(folder_.filePath("best.csv")));
        QVERIFY(test::readFile(folder_.filePath("best.csv")).contains(",1,Bolt,"));
    }

    void showsWhatWasPublishedAndThenWhy() {
        press(Qt::Key_W);
        QTRY_VERIFY2(stage().accessibleDescription().contains("O(n log 1/δ)"),
                     qPrintable(stage().accessibleDescription()));
        press(Qt::Key_Right);
        QVERIFY(stage().accessibleDescription().contains("so X = 4"));
        press(Qt::Key_Right);
        press(Qt::Key_P);
        QCOMPARE(learn_->scene().settings.stopping, crowd::Stopping::Majority);
        QTRY_VERIFY(stage().accessibleDescription().contains("so N = 7"));
        press(Qt::Key_W);
        QVERIFY(slide().isVisible() && slide().frame()->isFinished());
    }

    void showsAFailureFromTheExamples() {
        press(Qt::Key_X);
        QTest::keyClick(learn_->findChild<QMenu*>(), Qt::Key_Return);
        QTRY_VERIFY(sentence().contains("which is wrong"));
    }

    void savesAndOpensAScene() {
        press(Qt::Key_2);
        QTRY_VERIFY(learn_->recording());
        press(Qt::Key_PageUp);
        const lessons::Scene saved = learn_->scene();
        const QString savedSentence = sentence();
        press(Qt::Key_S, Qt::ControlModifier);
        chooseFile(folder_.filePath("lecture"));
        QTRY_VERIFY(QFile::exists(folder_.filePath("lecture.json")));
        press(Qt::Key_4);
        press(Qt::Key_O, Qt::ControlModifier);
        chooseFile(folder_.filePath("lecture.json"));
        QTRY_VERIFY(learn_->recording() && learn_->scene() == saved);
        QCOMPARE(sentence(), savedSentence);

        learn_->open(test::writeFile(folder_.filePath("broken.json"), "{\"format\":"));
        QTRY_VERIFY(learn_->findChild<QMessageBox*>());
        QVERIFY(learn_->scene() == saved);
    }

    void usesTheRowsOfATable() {
        learn_->open(test::sourcePath("docs/examples/mountains.csv"));
        QTRY_VERIFY(learn_->recording() && learn_->recording()->items().names.contains("Everest"));
        learn_->open(test::writeFile(folder_.filePath("two.csv"), "name;stars;price\nA;5;50\nB;4;100\n"));
        QTRY_VERIFY(learn_->findChild<ColumnsDialog*>());
        QCOMPARE(named<QComboBox>("Value")->currentIndex(), 2);
        named<QComboBox>("Value")->setCurrentIndex(3);
        QTest::keyClick(learn_->findChild<ColumnsDialog*>(), Qt::Key_Return);
        QCOMPARE(learn_->scene().rows.values, (std::vector<double>{50, 100}));
        press(Qt::Key_C);
        QVERIFY(sentence().contains("Price: which is greater?"));
        QCOMPARE(lessons::sceneFromJson(lessons::sceneToJson(learn_->scene()), "a").rows.valueName, "price");
        press(Qt::Key_3);
        QTRY_VERIFY(sentence().contains("no column of types"));
    }

    void exportsEveryFormat() {
        type("n", "2");
        QTRY_VERIFY(learn_->recording());
        const auto exportAs = [this](Qt::Key key, Qt::KeyboardModifiers shift, const QString& name) {
            press(key, Qt::ControlModifier | shift);
            chooseFile(folder_.filePath(name));
            QTRY_VERIFY(QFile::exists(folder_.filePath(name)));
        };
        exportAs(Qt::Key_E, {}, "a.png");
        QCOMPARE(QImage(folder_.filePath("a.png")).size(), ui::slides::kSlideSize * 2);
        exportAs(Qt::Key_E, Qt::ShiftModifier, "a.svg");
        QVERIFY(test::readFile(folder_.filePath("a.svg")).contains("Questions asked"));
        QVERIFY(test::readFile(folder_.filePath("a.svg")).contains("seed 4"));
        exportAs(Qt::Key_C, Qt::ShiftModifier, "a.csv");
        QCOMPARE(test::readFile(folder_.filePath("a.csv")).count('\n'),
                 learn_->recording()->result()->questions + 1);
        exportAs(Qt::Key_P, {}, "a.pdf");
        QTRY_VERIFY(QFile::exists(folder_.filePath("a-key.pdf")));
        exportAs(Qt::Key_H, Qt::ShiftModifier, "a.html");
        QVERIFY(test::readFile(folder_.filePath("a.html")).contains("<mfrac>"));

        press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        auto* steps = named<QLineEdit>("Steps");
        steps->setText("999");
        QTest::keyClick(steps, Qt::Key_Return);
        QVERIFY(steps->isVisible());
        steps->setText("0, 2");
        steps->window()->findChild<QCheckBox*>()->setChecked(false);
        QTest::keyClick(steps, Qt::Key_Return);
        chooseFile(folder_.filePath("deck"));
        QTRY_VERIFY(QFile::exists(folder_.filePath("deck.pdf")));
        QCOMPARE(test::readFile(folder_.filePath("deck.pdf")).count("/Type /Page\n"), 2);
    }

    void runsAnExperimentAndPresents() {
        const QSignalSpy presenting(learn_.get(), &ui::Workspace::presentingChanged);
        press(Qt::Key_E);
        const ui::slides::ShowView& view = stage();
        QTRY_VERIFY_WITH_TIMEOUT(view.page() && !view.page()->plots[0].series[0].points.empty(), 60'000);
        press(Qt::Key_F5);
        QVERIFY(view.isVisible() && !named<QSpinBox>("n")->isVisible());
        press(Qt::Key_Escape);
        QCOMPARE(presenting.size(), 2);
        QVERIFY(named<QSpinBox>("n")->isVisible());
    }
};

LIKENESS_TEST(LearnWorkspaceTest)
#include "workspace_test.moc"
