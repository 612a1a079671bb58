#include "core/photos/name_words.h"

#include <QTest>

#include "core/photos/path_dates.h"
#include "tests/support/suite.h"

namespace likeness::photos {

class NameWordsTest : public QObject {
    Q_OBJECT

    static void expect(const QString& words, const QStringList& stems) {
        QStringList wrong;
        for (const QString& stem : stems)
            if (const QString read = wordsInName(stem, dateInPath(stem + ".jpg", {}).date); read != words)
                wrong << stem + " gave " + read;
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join("; ")));
    }

private Q_SLOTS:
    void aPersonsWordsStayWithoutTheDateAndCounters() {
        expect("Wedding",
               {"Wedding 1959", "1959 Wedding", "Wedding1959", "Wedding_1959_003", "Wedding (2)", "Wedding2",
                "1959-06-20 Wedding", "1959_06_20_Wedding", "Wedding, 20 June 1959", "Wedding in June 1959",
                "Wedding (1959)", "Wedding c. 1959", "Wedding 1950s", "IMG_0412 Wedding", "Wedding - Copy",
                "Wedding-1959-edited", "scan011 - Wedding", "Wedding page 3"});
        expect("Jack on National Service", {"Jack on National Service 1953", "Jack_on_National_Service"});
        expect("Jack and Al", {"Jack and Al 1963"});
        expect("Christmas", {"Christmas 1985"});
        expect("Picnic with June", {"Picnic with June 1963"});
        for (const QString same :
             {"Susan aged 7", "Ada's 21st", "Stoke-on-Trent <b> & %1", "結婚式", "Свадьба"})
            expect(same, {same});
        QCOMPARE(wordsInName("1942 Elm Street", {}), "1942 Elm Street");
    }

    void aMachinesNameHasNone() {
        expect({}, {"IMG_0412",
                    "scan011",
                    "scan003_b",
                    "img101",
                    "DSC00012",
                    "P1010001",
                    "100_1234",
                    "a",
                    "1975",
                    "album-page-13",
                    "group2",
                    "two scans",
                    "IMG-20190302-WA0001",
                    "PXL_20190302_101112345.MP",
                    "WhatsApp Image 2019-03-02 at 10.11.12",
                    "Screenshot_20190302_Chrome",
                    "IMG_1234_HDR",
                    "FullSizeRender",
                    "signal-2019-03-02-101112",
                    "Scanned Document",
                    "Untitled-1",
                    "received_1234567890",
                    "Photo 12 (2)",
                    "3f2a9c1e-abcd-4bad-face-0123456789ab",
                    "9fceb02d0ae598e95dc970b74767f193",
                    "123456_7890123_456_n"});
    }

    void aNamesakesYearIsNoDate() {
        for (const QString name :
             {"Jo (born 1934)", "Jo (born c. 1934)", "Jo (né(e) 1934)", "Jo (n. 1934)", "Jo (gest. 1987)"}) {
            QVERIFY2(!dateInPath(name + ".jpg", {}).date, qPrintable(name));
            QCOMPARE(dateInPath("1953 " + name + ".jpg", {}).date.value().text(), "1953");
        }
    }
};

LIKENESS_TEST(NameWordsTest)

}  // namespace likeness::photos

#include "name_words_test.moc"
