#include <QTest>

#include "core/guests/letter/reading/filing.h"
#include "core/guests/letter/writing/letter.h"
#include "tests/core/guests/browser.h"
#include "tests/core/guests/sofa.h"
#include "tests/support/suite.h"

using namespace likeness;
using test::Browser;
using test::Sofa;

/// The letter as a web page, in real browsers.
class PageTest : public QObject {
    Q_OBJECT

    std::optional<Sofa> sofa_;

    QString addressOf(const QString& language) const {
        return QUrl::fromLocalFile(sofa_->path(language + ".html")).toString();
    }
    static Browser::Engine engine() {
        QFETCH_GLOBAL(bool, isWebKit);
        return isWebKit ? Browser::Engine::WebKit : Browser::Engine::Chromium;
    }
    static int countShown(Browser& browser, const QString& selector) {
        return browser
            .evaluate(QString("[...document.querySelectorAll('%1')].filter(each => each.offsetHeight).length")
                          .arg(selector))
            .toInt();
    }
    letter::Reply replyIn(Browser& browser) {
        const QString text = browser.waitFor("document.getElementById('reply').value").toString();
        return sofa_->with([&](album::Album& album) { return letter::readReply(album, text); });
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<bool>("isWebKit");
        QTest::newRow("Chromium") << false;
        QTest::newRow("WebKit") << true;
    }

    void initTestCase() {
        album::Snapshot album = sofa_.emplace().with(std::mem_fn(&album::Album::snapshot));
        // Only a face with much around it comes with its whole photo.
        const auto catalog = std::make_shared<library::Catalog>(*album.catalog);
        catalog->faces.at(1).box.setSize(catalog->faces.at(1).box.size() / 3);
        album.catalog = catalog;
        letter::Letter full{"BCDFGH", "Aunt Zoë", 0, std::vector<people::FaceId>(40),
                            std::vector<people::FaceId>(20)};
        std::size_t count = 0;
        for (auto* faces : {&full.toName, &full.toDate})
            std::ranges::generate(*faces, [&] { return 1 + count++ % album.catalog->faces.size(); });
        letter::writeLetter(album, full, {"Ada Roe", "I found these in the attic."}, test::program(),
                            sofa_->path("en.html"));
        letter::writeLetter(album, {"XZXZXZ", "Oma", 0, {1, 2}, {3}},
                            {"Ada", {}, *languages::Language::named("de")}, test::program(),
                            sofa_->path("de.html"));
    }

    void init() {
        if (Browser::program(engine()).isEmpty()) QSKIP("This browser's driver is not installed.");
    }

    void itIsWholeWithoutScripts() {
        Browser browser({.engine = engine(), .runsScripts = false});
        browser.open(addressOf("de"));
        QVERIFY(browser.fitsTheScreen("letter-plain"));
        const QString text = browser.evaluate("document.body.innerText").toString().simplified();
        for (const char* words : {"Von Ada, für Oma", "1 ist Anna 3 war 1961", "2 Wer ist das?", "3 Wann",
                                  "im selben Ordner", "maschinell"})
            QVERIFY2(text.contains(words), words);
        QCOMPARE(countShown(browser, "section > img"), 3);
        // A field would take her answers and send them nowhere.
        QCOMPARE(countShown(browser, "input, textarea, button, a"), 0);
        browser.tapFirst("summary");
        QCOMPARE(countShown(browser, "details[open] img"), 1);
        QVERIFY(browser.fitsTheScreen("letter-plain-face"));
        browser.setTextSize(200);
        QVERIFY(browser.fitsTheScreen("letter-plain-large"));
        QCOMPARE(browser.brokenWords(), QStringList());
    }

    void scriptsMakeAShortSealedReply() {
        Browser browser({.engine = engine()});
        browser.open(addressOf("en"));
        QCOMPARE(countShown(browser, ".plain"), 0);
        browser.type("Åsa 李", "#a1");
        browser.type("She said:\n> [2] is “mine”", "#s1");
        QCOMPARE(browser.evaluate("document.querySelector('#names option').value"), "Åsa 李");
        QVERIFY(browser.fitsTheScreen("letter-typed"));
        browser.setTextSize(200);
        browser.tapFirst("label[for=a41]");
        QVERIFY(browser.fitsTheScreen("letter-hints-large"));
        QCOMPARE(browser.evaluate("document.activeElement.labels[0].innerText"),
                 "Such as 1961, or summer 1975");
        QCOMPARE(countShown(browser, "[placeholder]"), 0);
        browser.reload();
        browser.type("Christmas 1975", "#a41");
        browser.tapFirst("#finish");
        browser.tap("Copy");
        browser.waitForText("Copied.");
        QVERIFY(browser.fitsTheScreen("letter-reply"));
        const letter::Reply reply = replyIn(browser);
        QVERIFY(reply.isSealed && reply.letter.recipient == "Aunt Zoë");
        QVERIFY(
            (reply.entries == std::map<int, letter::Entry>{{1, {"Åsa 李", {}, "She said: > (2) is “mine”"}},
                                                           {41, {{}, "Christmas 1975"}}}));

        browser.evaluate(R"([...document.querySelectorAll('input')].forEach((input, index) => {
            input.value = index < 40 ? `Margarethe ${String.fromCharCode(1040 + index)}. Großmann` : '1948, at Ada’s wedding';
            input.dispatchEvent(new Event('input'));
        }))");
        QCOMPARE(replyIn(browser).entries.size(), 60U);
        QVERIFY(browser.evaluate("document.getElementById('reply').value.length").toInt() <= 2000);
        QCOMPARE(browser.errors, QStringList());
    }

    void cleanupTestCase() { sofa_.reset(); }
};
LIKENESS_TEST(PageTest)

#include "page_test.moc"
