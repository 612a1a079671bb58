#include "core/photos/path_dates.h"

#include <QTest>

#include "tests/support/suite.h"

namespace likeness::photos {

class PathDatesTest : public QObject {
    Q_OBJECT

    /// "1975", "1975-06", "1975-06-10" or "1972..1976".
    static QString dateOf(const QString& path, QDate scanned = {}) {
        const std::optional<DayRange> days = dateInPath(path, scanned);
        if (!days) return {};
        const auto [first, last] = *days;
        if (first.year() != last.year()) return first.toString("yyyy..") + last.toString("yyyy");
        return first.toString(first == last                   ? "yyyy-MM-dd"
                              : first.month() == last.month() ? "yyyy-MM"
                                                              : "yyyy");
    }

    static void expect(const QString& date, const QStringList& paths) {
        QStringList wrong;
        for (const QString& path : paths)
            if (dateOf(path) != date) wrong << path + " gave " + dateOf(path);
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join("; ")));
    }

private Q_SLOTS:
    void yearsAreRead() {
        expect("1975",
               {"1975/a.jpg", "Christmas 1975/IMG_1984.jpg", "Box 2/1975 at home 0a1b.jpg", "Hawaii1975.jpg",
                "Photos 1975/a.jpg", "Scans 1975/a.jpg", "1970s/1975/scan2001.jpg", "1975/1970s best/a.jpg",
                "1980/Ada_1975.jpg", "1975_012.jpg", "1975-03.jpg", "IMG_1984 lake 1975.jpg",
                "06-10-1975 lake.jpg", "Ada and June 1975.jpg", "Scanned 2019-03-02/1975/a.jpg",
                "1975/2019-03-02 scans/a.jpg", "1975/Scan_20190302.jpg", "1975/12.jpg", "Ada (1975).jpg"});
    }

    void monthsAndDaysAreRead() {
        expect("1972-06", {"1972-06/a.jpg", "June 1972/a.jpg", "1972/06/a.jpg", "1972/06 Juni/a.jpg",
                           "1972-06 wedding.jpg", "1972 June/a.jpg", "Mariage juin 1972.jpg"});
        expect("1972-06-20",
               {"1972-06-20 wedding.jpg", "1972/06/20/a.jpg", "20.06.1972.jpg", "6-20-1972/a.jpg",
                "20 June 1972.jpg", "June 20th, 1972/a.jpg", "1972_06_20/a.jpg", "1972-6-20.jpg",
                "19720620a.jpg", "20dec1971/20jun1972.jpg"});
    }

    void phonesAndMessengersDateTheirFiles() {
        expect("2019-03-02",
               {"IMG_20190302_101112.jpg", "IMG-20190302-WA0001.jpg", "PXL_20190302_101112345.MP.jpg",
                "WhatsApp Image 2019-03-02 at 10.11.12.jpeg", "signal-2019-03-02-101112.jpg",
                "photo_2019-03-02_10-11-12.jpg", "photo_12@02-03-2019_10-11-12/20190302101112.jpg",
                "mmexport1551528000000.jpg", "Downloads/20190302_101112.jpg"});
    }

    void rangesAreRead() {
        expect("1970..1979", {"1970s/a.jpg", "The 70s/a.jpg", "Ada 1970's.jpg", "1970er Jahre/a.jpg"});
        expect("1972..1976", {"1972-1976/a.jpg", "School 1972 to 1976/a.jpg", "1972-76/a.jpg",
                              "about 1974/a.jpg", "Ada ca. 1974.jpg"});
    }

    void countersAndIdentifiersAreNoYears() {
        for (const QString form : {"IMG_%1.jpg",
                                   "img%1.jpg",
                                   "DSC%1.JPG",
                                   "DSC0%1.JPG",
                                   "DSCF%1.JPG",
                                   "_MG_%1.CR2",
                                   "100_%1.jpg",
                                   "P100%1.JPG",
                                   "Box 2/scan%1.jpg",
                                   "Scan %1.tif",
                                   "Scanned Image %1.jpg",
                                   "Photo (%1).jpg",
                                   "%1.jpg",
                                   "%1 (2).jpg",
                                   "%1-edited.jpg",
                                   "IMG_%1 Ada.jpg",
                                   "IMG_E%1.JPG",
                                   "Copy of IMG_%1.jpg",
                                   "SAM_%1.JPG",
                                   "Roll %1/a.jpg",
                                   "wall %1x1080.jpg",
                                   "C%1.jpg",
                                   "3fa%1b7c.jpg",
                                   "abcdef%1.jpg",
                                   "%10610ab.jpg",
                                   "Ada born %1/a.jpg",
                                   "IMG_%1-2.jpg",
                                   "0A1B2C3D-%1-4E5F-8A9B-0C1D2E3F4A5B.jpeg",
                                   "slide-03-%1.jpg"})
            for (const int number : {1875, 1975, 2012}) expect("", {form.arg(number)});
        expect("", {"2099/a.jpg", "Grandma in her 80s/a.jpg", "19750610_1234567_7654321_n.jpg", "", "a"});
    }

    void theTimeOfScanningDatesNothing() {
        expect("", {"Scans 2019/a.jpg", "Scans/2019-03-02/a.jpg", "2003-05-06/scan0001.jpg",
                    "Backup 2012/a.jpg", "2003/05/06/Scan 1.jpg", "Scans/2019/img20190302_10111213.jpg"});
        expect("2003", {"Scans/Christmas 2003/scan1.jpg", "Scandinavia 2003/a.jpg"});
        const QDate day(2019, 3, 2);
        for (const char* path : {"2019-03-02 Grandma's box/a.jpg", "2019/03/02/a.jpg", "2019/a.jpg"})
            QCOMPARE(dateOf(path, day), "");
        QCOMPARE(dateOf("2018/a.jpg", day), "2018");
        QCOMPARE(dateOf("2019/IMG-20190302-WA0001.jpg", day), "2019-03-02");
    }
};

LIKENESS_TEST(PathDatesTest)

}  // namespace likeness::photos

#include "path_dates_test.moc"
