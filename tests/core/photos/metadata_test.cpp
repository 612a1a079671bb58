#include "core/photos/metadata.h"

#include <QStringEncoder>
#include <QTest>

#include "core/photos/tags/dates.h"
#include "tests/core/photos/fixtures.h"
#include "tests/support/suite.h"

namespace likeness::photos {

using namespace fixtures;

class MetadataTest : public QObject {
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

    static Metadata metadataOf(const QByteArray& photo, const Files& beside = {},
                               const QString& name = "a.jpg") {
        const Folder folder;
        for (auto file = beside.begin(); file != beside.end(); ++file) folder.put(file.key(), *file);
        return readMetadata(folder.put(name, photo));
    }

    static QString text(const QDateTime& date) { return date.toString("yyyy-MM-dd hh:mm"); }
    static QString taken(const Tags& tags, const Files& beside = {}, const QString& name = "a.jpg") {
        return text(metadataOf(jpegWith(tags), beside, name).taken);
    }

    static QByteArray takeout(const QByteArray& taken, const QByteArray& uploaded = "1700000000") {
        return "{\"creationTime\": {\"timestamp\": \"" + uploaded +
               "\"}, \"photoTakenTime\": {\"timestamp\": \"" + taken + "\"}}";
    }

    static QString utf16Sidecar(const QByteArray& xmp) {
        return centres(metadataOf(jpegWith({}),
                                  {{"a.xmp", QStringEncoder(QStringEncoder::Utf16LE,
                                                            QStringEncoder::Flag::WriteBom)(QString(xmp))}})
                           .regions);
    }

private Q_SLOTS:
    void datesAreReadHoweverTheyAreSpelled() {
        for (const char* spelling : {"2008:05:30 15:56:01", "2008-05-30T15:56:01.25+02:00", "2008/5/30 15:56",
                                     "20080530_155601", " 2008.05.30  15.56.01Z"})
            QCOMPARE(text(parseDate(spelling)), "2008-05-30 15:56");
        QCOMPARE(text(parseDate("1975-06")), "1975-06-01 00:00");
        for (const char* nonsense : {"", "0000:00:00 00:00:00", "    :  :  ", "2008:13:30 10:00:00",
                                     "30/05/2008", "14:30:00", "1212163200"})
            QVERIFY2(!parseDate(nonsense).isValid(), nonsense);
    }

    void theCaptureDateOutranksTheOthers() {
        QCOMPARE(taken({{kOriginal, "2001:02:03 04:05:06"}, {kDigitised, "2009:01:01 10:00:00"}}),
                 "2001-02-03 04:05");
        QCOMPARE(taken({{kOriginal, "0000:00:00 00:00:00"}, {kDigitised, "2009:01:01 10:00:00"}}),
                 "2009-01-01 10:00");
        QCOMPARE(taken({{kModified, "2009:01:01 10:00:00"}}), "");
        QCOMPARE(text(readMetadata(samplePath("turned.heic")).taken), "2004-05-06 07:08");
    }

    void impossibleDatesAreNotBelieved() {
        for (const char* date : {"1601:06:06 16:39:33", "2999:01:01 10:00:00", "1970:01:01 00:00:00"})
            QCOMPARE(taken({{kOriginal, date}}), "");
    }

    void theDayOfScanningIsNotBelieved() {
        const QString day = "2015:03:04 10:00:00";
        for (Tags scan : {Tags{{kMake, "EPSON"}, {kModel, "Perfection V600"}}, Tags{{kSoftware, "VueScan 9"}},
                          Tags{{kFileSource, QByteArray("\2")}}}) {
            scan[kOriginal] = day;
            QCOMPARE(taken(scan), "");
            QCOMPARE(taken(scan, {{"a.jpg.json", takeout("1425459600")}}), "");
            QCOMPARE(taken(scan,
                           {{"a.xmp", xmpWith("<photoshop:DateCreated>1998-07-01</photoshop:DateCreated>")}}),
                     "1998-07-01 00:00");
            scan[kDigitised] = day;
            scan[kOriginal] = "2001:08:09 12:00:00";
            QCOMPARE(taken(scan), "2001-08-09 12:00");
        }
        for (const char* camera : {"SP-600UZ", "SP350", "Canon PowerShot SX130", "DMC-GX7"})
            QCOMPARE(taken({{kModel, camera}, {kOriginal, day}}), "2015-03-04 10:00");
    }

    void aSidecarsDateOverridesUnlessItIsACopy() {
        const Tags own{{kOriginal, "2001:02:03 04:05:06"}, {kDigitised, "2009:01:01 10:00:00"}};
        const auto with = [&](const QByteArray& property) {
            return taken(own, {{"a.jpg.xmp", xmpWith(property)}});
        };
        QCOMPARE(with("<exif:DateTimeOriginal>1980-06-02T18:19:58</exif:DateTimeOriginal>"),
                 "1980-06-02 18:19");
        QCOMPARE(with("<xmp:CreateDate>2000-09-27T14:35:33+02:00</xmp:CreateDate>"), "2000-09-27 14:35");
        QCOMPARE(with("<xmp:CreateDate>2009-01-01T10:00:00</xmp:CreateDate>"), "2001-02-03 04:05");
        QCOMPARE(with("<broken"), "2001-02-03 04:05");
    }

    void takeoutSidecarsAreFoundUnderEachOfTheirNames() {
        const QString longName = QString(35, 'x') + ".jpg";
        const QList<std::pair<QString, QString>> names{
            {"a.jpg", "a.jpg.json"},        {"a.jpg", "a.jpg.supplemental-metadata.json"},
            {"a(1).jpg", "a.jpg(1).json"},  {"a(1).jpg", "a.jpg.supplemental-metadata(1).json"},
            {"a-edited.jpg", "a.jpg.json"}, {longName, longName + ".supple.json"}};
        for (const auto& [photo, sidecar] : names)
            QCOMPARE(taken({}, {{sidecar, takeout("1696573800")}}, photo), "2023-10-06 06:30");
        QCOMPARE(taken({}, {{"a.jpg.json", takeout("1696573800")}}, "a(1).jpg"), "");
    }

    void takeoutGivesWayToTheCamerasClockAndIsNoUploadTime() {
        const Files sidecar{{"a.jpg.json", takeout("1696573800")}};
        QCOMPARE(taken({{kOriginal, "2023:10:06 08:30:00"}}, sidecar), "2023-10-06 08:30");
        QCOMPARE(taken({{kOriginal, "2003:01:01 08:30:00"}}, sidecar), "2023-10-06 06:30");
        QCOMPARE(taken({}, {{"a.jpg.json", takeout("1696573800", "1696573801")}}), "");
        QCOMPARE(taken({}, {{"a.jpg.json", takeout("0")}}), "");
    }

    void camerasBeforeExifHaveDatesToo() {
        QCOMPARE(text(metadataOf(withSegment(jpegWith({}), 0, ciffSegment(909698819))).taken),
                 "1998-10-29 22:06");
        QCOMPARE(
            text(metadataOf(withSegment(jpegWith({}), 12, "[picture info]\r\nTimeDate=909698819\r\n")).taken),
            "1998-10-29 22:06");
    }

    void regionsMoveFromTheStoredFrameToTheUprightOne() {
        const QByteArray photo = jpegWith({{kOrientation, 6}}, xmpWith(mwgList(mwgFace("Ann", 0.2, 0.3))));
        const std::vector<Region> regions = metadataOf(photo).regions;
        QCOMPARE(centres(regions), "Ann 0.70 0.20");
        QCOMPARE(regions.at(0).area.size(), QSizeF(0.1, 0.2));
        QCOMPARE(
            centres(
                metadataOf(photo, {{"a.xmp", xmpWith("<tiff:Orientation>3</tiff:Orientation>")}}).regions),
            "Ann 0.80 0.70");
    }

    void aFaceInSeveralSourcesCountsOnce() {
        const QByteArray photo = jpegWith(
            {}, xmpWith(mwgList(mwgFace("Ann", 0.2, 0.3) + mwgFace("Bob", 0.7, 0.3) + mwgFace("", 0.5, 0.8)) +
                        microsoftList("Bob", "0.0, 0.8, 0.1, 0.1")));
        const QByteArray sidecar =
            xmpWith(mwgList(mwgFace("Anna", 0.21, 0.3)) + microsoftList("", "0.6, 0.25, 0.2, 0.1"));
        QCOMPARE(centres(metadataOf(photo, {{"a.jpg.xmp", sidecar}}).regions),
                 "Anna 0.21 0.30; Bob 0.70 0.30;  0.50 0.80");
    }

    void onlyPlausibleFacesAreRegions() {
        const QByteArray list = mwgFace("Far", 40, 0.5) + mwgFace("Void", NAN, 0.5) +
                                mwgFace("Rex", 0.5, 0.5).replace("\"Face\"", "\"Pet\"") +
                                mwgFace("Edge", 0.04, 0.5);
        QCOMPARE(centres(metadataOf(jpegWith({}, xmpWith(mwgList(list)))).regions), "Edge 0.07 0.50");
    }

    void aSidecarMayUseOtherPrefixesAndUtf16() {
        QCOMPARE(utf16Sidecar(xmpWith(mwgList(mwgFace("Åse", 0.2, 0.3))).replace("mwg-rs", "ns1")),
                 "Åse 0.20 0.30");
    }

    void picasaNamesItsFaces() {
        const QByteArray ini =
            "[Contacts2]\r\n8e62398ebda8c1a5=Zoë, \"Z\" = "
            "O'Hara;;\r\n\r\n[b.jpg]\r\nfaces=rect64(1000100020002000),1\r\n"
            "[A.JPG]\r\nstar=yes\r\nfaces=rect64(40008000c000),8e62398ebda8c1a5;rect64(80000000ffff8000),"
            "ffffffffffffffff\r\n";
        const QString expected = "Zoë, \"Z\" = O'Hara 0.25 0.50;  0.75 0.25";
        QCOMPARE(centres(metadataOf(jpegWith({}), {{".picasa.ini", ini}}).regions), expected);
        QCOMPARE(centres(metadataOf(jpegWith({}), {{"Picasa.ini", "\xEF\xBB\xBF" + ini}}).regions), expected);
    }

    void aMissingFileHasNoMetadata() {
        QVERIFY(!readMetadata(Folder().filePath("gone.jpg")).taken.isValid());
    }
};

LIKENESS_TEST(MetadataTest)

}  // namespace likeness::photos

#include "metadata_test.moc"
