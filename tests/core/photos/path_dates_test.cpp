#include "core/photos/path_dates.h"

#include <QTest>

#include "tests/support/suite.h"

namespace likeness::photos {

class PathDatesTest : public QObject {
    Q_OBJECT

    static QString dateOf(const QString& path, QDate scanned = {}) {
        const std::optional<dates::DateRange> date = dateInPath(path, scanned).date;
        return date ? QString::fromStdString(date->text()) : QString();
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
        expect("1970s", {"1970s/a.jpg", "The 70s/a.jpg", "Ada 1970's.jpg", "1970er Jahre/a.jpg", "70er/a.jpg",
                         "années 1970/a.jpg", "Photos années 70/a.jpg", "1970-talet/a.jpg", "años 70/a.jpg",
                         "anni '70/a.jpg", "jaren 70/a.jpg", "década de 1970/a.jpg", "1970s.jpg"});
        expect("1972-1976", {"1972-1976/a.jpg", "School 1972 to 1976/a.jpg", "1972-76/a.jpg", "1972-1976.jpg",
                             "1972 1974 1976/a.jpg", "de 1972 à 1976/a.jpg", "after 1971/before 1977/a.jpg"});
        expect("1976-1979", {"late 1970s/a.jpg", "Ende der 70er/a.jpg", "1970s/after 1975/a.jpg"});
        expect("1975-06 to 1975-08", {"June-August 1975/a.jpg", "Juni bis August 1975.jpg"});
        expect("about 1974", {"about 1974/a.jpg", "Ada ca. 1974.jpg", "Ada c1974.jpg", "um 1974/a.jpg",
                              "1970s/vers 1974/a.jpg", "about 1974/1970s/a.jpg"});
    }

    void limitsAreOpenRanges() {
        expect("before 1975",
               {"before 1975/a.jpg", "vor 1975/IMG_1984.jpg", "Ada pre-1975.jpg", "pre1975/a.jpg",
                "avant 1975/a.jpg", "antes de 1975/a.jpg", "bis 1974/a.jpg", "före 1975/a.jpg"});
        expect("after 1975", {"after 1975/a.jpg", "nach 1975/a.jpg", "depuis 1976/a.jpg",
                              "1976 onwards/a.jpg", "After the 1976 flood/a.jpg"});
        expect("1968", {"before 1975/1968/a.jpg", "Vor dem Haus 1968/a.jpg", "Photos from 1968/a.jpg",
                        "Calgary AB 1968/a.jpg", "Fresno, CA 1968.jpg"});
        expect("", {"before 2099/a.jpg"});
    }

    void aYearBesideACounterIsRead() {
        expect("1962", {"1962 scan004.jpg", "1962 IMG_0017.jpg", "1962_DSC01975.jpg", "1962c Ada.jpg"});
        expect("2019-03-02", {"IMG-20190302-2020.jpg", "2019-03-02 1945.jpg"});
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
                                   "slide-03-%1.jpg",
                                   "Lake - %1 of 2400.jpg",
                                   "Lind%1ind.jpg",
                                   "Ada Lind (%1-)/a.jpg",
                                   "AB%1.jpg",
                                   "IMG_%1 June.jpg",
                                   "IMG_%1 later.jpg"})
            for (const int number : {1875, 1975, 2012}) expect("", {form.arg(number)});
        expect("", {"2099/a.jpg", "Grandma in her 80s/a.jpg", "19750610_1234567_7654321_n.jpg", "", "a"});
    }

    void aCaptionGivesTheYearOfItsPicture() {
        const auto yearIn = [](const QString& caption) {
            return dateInCaption(caption).value_or(dates::DateRange()).text();
        };
        QCOMPARE(yearIn("Bo at the lake, summer 1934"), "1934");
        QCOMPARE(yearIn("1934"), "1934");
        QCOMPARE(yearIn("Ada (born 1920) um 1950"), "about 1950");
        for (const char* other :
             {"Ada (1920-1995)", "Scanned in 2019", "before 1975", "Flight 2099", "Ada in her 80s", ""})
            QVERIFY2(!dateInCaption(other), other);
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
