#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTemporaryDir>
#include <QTest>

#include "core/lectures/shipped.h"
#include "core/teaching/formula.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "ui/lecture/lecture_deck.h"
#include "ui/lecture/lecture_workspace.h"
#include "ui/lecture/presenter.h"
#include "ui/lecture/slide_dialog.h"
#include "ui/slides/pdf_deck.h"

using namespace likeness;

class LectureTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    std::optional<ui::lecture::LectureWorkspace> window_;

    ui::lecture::Presenter& presenter() const { return *window_->findChild<ui::lecture::Presenter*>(); }
    QString said() const { return presenter().view().accessibleDescription(); }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        window_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&*window_));
        QTest::keyClick(&*window_, key, modifiers);
        QTRY_VERIFY(!presenter().view().isLoading());
    }

    void saveAs(const QString& name) {
        QPointer<QFileDialog> dialog = window_->findChild<QFileDialog*>();
        auto* field = dialog->findChild<QLineEdit*>("fileNameEdit");
        field->setText(folder_.filePath(name));
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(!dialog && QFile::exists(folder_.filePath(name)), 60'000);
    }

    static QString wordsOf(const teaching::Lecture& lecture) {
        QString words;
        for (const teaching::Slide& slide : lecture.slides) {
            const ui::slides::Show show = ui::lecture::showOfSlide(slide, {});
            for (const int step : show.keySteps) {
                const ui::slides::Page page = show.pageAt(step);
                words += page.spoken() + teaching::markedToPlain(page.summary + ' ' + page.claim.text) + '\n';
            }
        }
        return words;
    }

private Q_SLOTS:
    void init() {
        window_.emplace();
        window_->resize(1280, 680);
        window_->open(test::sourcePath("docs/examples/short.likeness-lecture"));
        window_->show();
        QTRY_VERIFY(said().startsWith("Ask: A crowd finds the maximum with O(n log 1/δ)"));
    }
    void cleanup() { window_.reset(); }

    void oneKeyGoesThroughEverySlideAndAsksBeforeItReveals() {
        QStringList heard;
        while (heard.isEmpty() || heard.back() != said()) {
            heard << said();
            press(Qt::Key_PageDown);
        }
        QVERIFY(heard[2].startsWith("Predict: How many questions"));
        QVERIFY(heard[3].startsWith("The answer: ") && heard[3].contains("That is 2 × "));
        QCOMPARE(heard.filter("the result is").size(), 1);
        QVERIFY(heard.end()[-2].startsWith("Theorem 1") && heard.back().startsWith("The ball"));
        press(Qt::Key_Left);
        press(Qt::Key_Left);
        QVERIFY(said().contains("the result is"));
    }

    void isEditedSavedAndExported() {
        press(Qt::Key_N);
        auto* dialog = window_->findChild<ui::lecture::SlideDialog*>();
        QTest::keyClicks(dialog->focusWidget(), "Homework");
        dialog->findChild<QPlainTextEdit*>()->setPlainText("First:: $x^2$\n\nSecond");
        QTest::keyClick(dialog, Qt::Key_Return);
        press(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(window_->lecture().slides[2].title, "Homework");
        QCOMPARE(window_->lecture().slides[2].points.size(), 2U);
        press(Qt::Key_Delete);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window_->lecture().slides.size(), 4U);

        press(Qt::Key_N, Qt::ControlModifier);
        QTest::keyClick(window_->findChild<QMessageBox*>(), Qt::Key_Escape);
        press(Qt::Key_S, Qt::ControlModifier);
        saveAs("mine.likeness-lecture");
        QTRY_COMPARE(window_->unsavedWork(), QString());
        QVERIFY(teaching::readLecture(folder_.filePath("mine.likeness-lecture")) == window_->lecture());
        press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        saveAs("mine.pdf");
        QVERIFY(test::readFile(folder_.filePath("mine.pdf")).count("/Type /Page\n") > 8);
    }

    void isSavedOnLeavingAndStaysIfThatIsCancelled() {
        press(Qt::Key_Delete);
        const teaching::Lecture changed = window_->lecture();
        const auto leaveAndSave = [this] {
            press(Qt::Key_N, Qt::ControlModifier);
            QTest::keyClick(window_->findChild<QMessageBox*>(), Qt::Key_Return);
            QTRY_VERIFY(window_->findChild<QFileDialog*>());
        };
        leaveAndSave();
        QTest::keyClick(window_->findChild<QFileDialog*>(), Qt::Key_Escape);
        QTRY_VERIFY(!window_->findChild<QDialog*>());
        QVERIFY(window_->lecture() == changed);
        leaveAndSave();
        saveAs("left.likeness-lecture");
        QTRY_VERIFY(window_->lecture().slides.empty());
        QVERIFY(teaching::readLecture(folder_.filePath("left.likeness-lecture")) == changed);
    }

    void aPdfPageOfAThousandQueryPointsIsSmall() {
        teaching::Lecture lecture = lectures::searchLecture();
        std::erase_if(lecture.slides,
                      [](auto& slide) { return slide.title != "A sample is enough for ASUM"; });
        const QString path = folder_.filePath("sample.pdf");
        ui::slides::savePdfDeck(path, ui::lecture::deckOf(lecture, {}));
        QCOMPARE(test::readFile(path).count("/Type /Page\n"), 2);
        QVERIFY(QFileInfo(path).size() < 400'000);
    }

    void aBadSceneSpoilsOnlyItsOwnSlide() {
        window_->addSlide({.title = "Broken", .source = teaching::Slide::Source::Learn, .scene = {{"n", 3}}});
        QTRY_VERIFY(said().contains("“Broken” cannot be shown"));
        press(Qt::Key_Right);
        QCOMPARE(presenter().slide(), 2);
    }

    void theShippedLecturesStateEveryPublishedResult() {
        const QString crowd = wordsOf(lectures::crowdLecture());
        for (const char* result : {"GROUP BY Person(photo)", "O(n log 1/δ)", "n + O(n/δ log 1/δ)",
                                   "n + O((nk)/δ log k/δ) + O(k^2/δ log k/δ)", "f(1) > 2", "O(nJ log n/δ)",
                                   "O(n log J · log n/δ)", "which is wrong"})
            QVERIFY2(crowd.contains(result), result);
        const QString search = wordsOf(lectures::searchLecture());
        for (int theorem = 1; theorem <= 6; ++theorem)
            QVERIFY(search.contains(QString("Theorem %1: ").arg(theorem)));
        QVERIFY(!(crowd + search).contains("with probability 1 −"));  // the sources say "at least"
        QVERIFY(search.contains("= 33.37 on, so the sample is 34 of 1"));
        QVERIFY(!(crowd + search).contains(QRegularExpression(R"([$\\{]|%\d)")));
    }
};

LIKENESS_TEST(LectureTest)
#include "lecture_test.moc"
