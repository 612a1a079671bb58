#include "ui/slides/web_page.h"

#include <QJsonArray>
#include <QTest>

#include "core/learn/presets.h"
#include "core/lectures/shipped.h"
#include "tests/core/guests/browser.h"
#include "tests/support/suite.h"
#include "ui/learn/learn_workspace.h"
#include "ui/learn/shows.h"
#include "ui/learn/slide.h"
#include "ui/learn/slide_view.h"
#include "ui/lecture/lecture_deck.h"

using namespace likeness;

class WebPageTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    int files_ = 0;
    std::optional<test::Browser> browser_;

    /// Returns the file's size.
    qint64 open(const ui::slides::Deck& deck) {
        const QString path = folder_.filePath(QString("%1.html").arg(++files_));
        ui::slides::saveWebPage(path, deck);
        browser_->open(QUrl::fromLocalFile(path).toString());
        return QFileInfo(path).size();
    }

    static ui::slides::Deck lessonDeck(const lessons::Scene& scene) {
        return {
            "A lesson", {{std::bind_front(ui::learn::showOfScene, scene, teaching::Slide::View::Run)}}, {}};
    }

    QStringList texts(const QString& selector) {
        return browser_
            ->evaluate(QString("[...document.querySelectorAll('%1')].map(e => e.textContent)").arg(selector))
            .toVariant()
            .toStringList();
    }

    void press(const QString& key) {
        browser_->evaluate(
            QString("document.body.dispatchEvent(new KeyboardEvent('keydown', {key: '%1', bubbles: true}))")
                .arg(key));
    }

private Q_SLOTS:
    void initTestCase() {
        if (test::Browser::program().isEmpty()) QSKIP("Chromium is not installed.");
        browser_.emplace();
        browser_->setOffline(true);
    }
    void cleanup() { QCOMPARE(browser_->errors, QStringList()); }

    void stepsToTheSameCountersAndResultAsTheWindow() {
        ui::learn::LearnWorkspace window;
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QTRY_VERIFY(window.recording());
        const auto& view = *window.findChild<ui::learn::SlideView*>();
        open(lessonDeck(window.scene()));
        browser_->tapFirst("#asking");
        QTest::keyClick(&window, Qt::Key_Home);
        for (int step = 0;; ++step) {
            const ui::learn::Frame& frame = *view.frame();
            QCOMPARE(frame.step, step);
            QCOMPARE(texts(".sentence p"), QStringList{view.accessibleDescription()});
            QCOMPARE(texts(".counter b"),
                     (QStringList{QString::number(frame.state.questions), "29", "255", "15"}));
            QCOMPARE(texts(".tallies span")[1], QString("Wrong answers: %1").arg(frame.state.wrongAnswers));
            QCOMPARE(browser_->evaluate("[...document.querySelectorAll('li')].findIndex(e => e.ariaCurrent)")
                         .toInt(),
                     ui::learn::stepPage(frame, {}).currentLine);
            if (frame.isFinished()) break;
            QTest::keyClick(&window, Qt::Key_Right);
            browser_->tap("Next");
        }
        QVERIFY(texts(".sentence p")[0].endsWith("which is right."));
        QVERIFY(texts(".picture text").contains("Cleo"));
    }

    void asksBeforeItRevealsAndPlaysAndScrubs() {
        open(lessonDeck(lessons::openingScene(lessons::Lesson::Max)));
        browser_->tap("Play");
        browser_->waitForText("How many questions will the X-trees");
        QCOMPARE(texts("#position")[0], "Step 0 of 27");
        browser_->tap("8");
        browser_->waitForText("Not quite. The answer: 12.");
        QCOMPARE(texts("#position")[0], "Step 1 of 27");
        browser_->tapFirst("#scrub");
        QVERIFY(QStringList({"Step 13 of 27", "Step 14 of 27"}).contains(texts("#position")[0]));
        browser_->tapFirst("#asking");
        browser_->evaluate("document.getElementById('speed').selectedIndex = 4");
        browser_->tap("Play");
        browser_->waitForText("which is right");
    }

    void aLongRunKeepsItsEndAndUsersTextStaysText() {
        const QString odd = "</script><img src=x> \"{{script}}\" <!--";
        lessons::Scene scene{.settings = {.error = crowd::ErrorModel::constant(0.45)},
                             .items = lessons::ItemStyle::Rows,
                             .rows = {{odd, "b", "c", "d", "e", "f", "g", "h"}, {9, 1, 2, 3, 4, 5, 6, 7}},
                             .note = odd};
        const lessons::Recording run(scene);
        QVERIFY(run.lastStep() > ui::slides::kMostStepsOnTheWeb);
        open(lessonDeck(scene));
        press("End");
        QCOMPARE(texts(".counter b")[0], QLocale().toString(static_cast<qint64>(run.result()->questions)));
        QCOMPARE(texts("header p")[0], odd);
        QCOMPARE(browser_->evaluate("document.images.length").toInt(-1), 0);
    }

    void eachShippedLectureIsSmallAndFitsAPhone() {
        for (const teaching::Lecture& lecture : {lectures::crowdLecture(), lectures::searchLecture()}) {
            teaching::Lecture quick = lecture;
            // The trials take longer than all the rest, above all under a sanitizer. Their plots add 30 kB
            // each.
            std::erase_if(quick.slides,
                          [](auto& slide) { return slide.view == teaching::Slide::View::Experiment; });
            QVERIFY(open(ui::lecture::deckOf(quick, {})) < 4'500'000);
            QCOMPARE(texts("#slide option").size(), std::ssize(quick.slides));
            const QJsonValue tooWide = browser_->evaluate(R"((() => {
                const wide = new Set();
                for (const page = document.getElementById('page'); !document.getElementById('skip').disabled;) {
                    document.getElementById('skip').click();
                    if (page.scrollWidth > innerWidth || innerWidth > 375) wide.add(page.querySelector('h1').textContent);
                }
                return [...wide].join();
            })())");
            QCOMPARE(tooWide.toString("no result"), "");
            QCOMPARE(texts("h1")[0], quick.slides.back().title);
        }
    }
};

LIKENESS_TEST(WebPageTest)
#include "web_page_test.moc"
