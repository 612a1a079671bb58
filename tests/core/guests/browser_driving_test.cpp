#include <QTest>

#include "tests/core/guests/browser.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

using likeness::test::Browser;

/// The tests of the pages are worth nothing unless these hold.
class BrowserDrivingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void scriptsRunOnlyIfAskedAndFaultsAreSeen_data() {
        QTest::addColumn<bool>("isWebKit");
        QTest::addColumn<bool>("runsScripts");
        QTest::newRow("Chromium") << false << true;
        QTest::newRow("Chromium without scripts") << false << false;
        QTest::newRow("WebKit") << true << true;
        QTest::newRow("WebKit without scripts") << true << false;
    }
    void scriptsRunOnlyIfAskedAndFaultsAreSeen() {
        QFETCH(bool, isWebKit);
        QFETCH(bool, runsScripts);
        const Browser::Engine engine = isWebKit ? Browser::Engine::WebKit : Browser::Engine::Chromium;
        if (Browser::program(engine).isEmpty()) QSKIP("This browser's driver is not installed.");
        const QTemporaryDir folder;
        Browser browser({engine, runsScripts});
        browser.open(QUrl::fromLocalFile(
                         likeness::test::writeFile(
                             folder.filePath("page.html"),
                             "<!doctype html><meta name=viewport content='width=device-width'>"
                             "<p style='overflow-wrap: anywhere'>Grandmother</p><input value=old>"
                             "<button onclick='fault()'>Go</button><script>document.title = 'ran'</script>"))
                         .toString());
        QCOMPARE(browser.evaluate("document.title").toString(), runsScripts ? "ran" : "");
        browser.type("Åsa 李");
        QCOMPARE(browser.evaluate("document.querySelector('input').value").toString(), "Åsa 李");
        browser.tap("Go");
        QVERIFY(browser.fitsTheScreen("driving"));
        QCOMPARE(browser.errors.size(), int(runsScripts));
        QCOMPARE(browser.brokenWords(), QStringList());
        browser.setTextSize(1000);
        QCOMPARE(browser.brokenWords(), QStringList{"Grandmother"});
    }
};

LIKENESS_TEST(BrowserDrivingTest)
#include "browser_driving_test.moc"
