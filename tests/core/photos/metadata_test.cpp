#include "core/photos/metadata.h"

#include <QFile>
#include <QStringEncoder>
#include <QTest>

#include "core/photos/origin.h"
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
    static QString text(const Period& date) { return text(date.first); }
    static QString days(const Metadata& metadata) {
        return metadata.taken.toString("yyyy-MM-dd/") + metadata.takenUntil.toString("yyyy-MM-dd");
    }
    static QImage otherPicture() { return quadrants().copy(36, 0, 60, 40); }
    static QByteArray element(const QByteArray& name, const QByteArray& value) {
        return '<' + name + '>' + value + "</" + name + '>';
    }
    static QByteArray drawnOn(int width, int height) {
        return xmpWith(mwgList(mwgFace("Ann", 0.2, 0.3))
                           .replace("<mwg-rs:RegionList>",
                                    "<mwg-rs:AppliedToDimensions "
                                    "xmlns:d='http://ns.adobe.com/xap/1.0/sType/Dimensions#' d:w=\"" +
                                        QByteArray::number(width) + "\" d:h=\"" + QByteArray::number(height) +
                                        "\"/><mwg-rs:RegionList>"));
    }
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

    void aSlideCopiersClockIsNotBelieved() {
        const Metadata copy = metadataOf(
            jpegWith({{kModel, "Any"}, {kDescription, "Scanner"}, {kOriginal, "2024:10:17 12:11:50"}}));
        QCOMPARE(text(copy.taken) + copy.caption, "");
        QCOMPARE(taken({{kMake, "GCMC"}, {kModel, "RODFS50"}, {kOriginal, "2024:10:17 12:11:50"}}), "");
    }

    void aClockThatKnowsItsZoneIsBelievedAtNewYear() {
        const auto at = [](const char* model, const char* zone) {
            return taken({{kModel, model}, {kOriginal, "2020:01:01 00:04:10"}, {kOriginalZone, zone}});
        };
        QCOMPARE(at("Any", "+01:00"), "2020-01-01 00:04");
        QCOMPARE(at("iPhone 11", "+00:00"), "2020-01-01 00:04");
        QCOMPARE(at("ILCE-7M3", "+00:00"), "");
    }

    void takeoutsUtcYieldsToTheClockInTheName() {
        const auto named = [](const QString& name) {
            return taken({}, {{name + ".json", takeout("1577854800")}}, name);
        };
        QCOMPARE(named("IMG_20191231_210000.jpg"), "2019-12-31 21:00");
        QCOMPARE(named("2019-12-31 21.00.00.jpg"), "2019-12-31 21:00");
        QCOMPARE(named("IMG-20191231-WA0001.jpg"), "2019-12-31 23:59");
        QCOMPARE(named("IMG_20150101_100000.jpg"), "2020-01-01 05:00");
        QCOMPARE(named("a.jpg"), "2020-01-01 05:00");
    }

    void windowsOwnFieldsAreRead() {
        const QByteArray words =
            QStringEncoder(QStringEncoder::Utf16LE)(QString("Zoë at the lake") + QChar(0));
        for (const quint16 field : {kWindowsTitle, kWindowsComment}) {
            QCOMPARE(metadataOf(jpegWith({{field, words}})).caption, "Zoë at the lake");
            QCOMPARE(metadataOf(jpegWith({{field, words}, {kDescription, "First"}})).caption, "First");
        }
        QImage png = quadrants();
        png.setText("Creation Time", "1975:06:20 10:00:00");
        QCOMPARE(text(metadataOf(encoded(png, "png"), {}, "a.png").taken), "1975-06-20 10:00");
        const Metadata imported = metadataOf(jpegWith(
            {},
            xmpWith("<m:DateAcquired "
                    "xmlns:m='http://ns.microsoft.com/photo/1.0/'>2011-03-04T10:00:00</m:DateAcquired>")));
        QCOMPARE(text(imported.taken), "");
        QCOMPARE(imported.scanned, QDate(2011, 3, 4));
    }

    void whatACameraWritesIntoEveryPhotoIsNoCaption() {
        const auto captionAmong = [](const char* dates, const char* lastWords) {
            const auto photo = [&](int i, const char* words) {
                return jpegWith({{kModel, "One"}, {kDescription, words}, {kOriginal, QString(dates).arg(i)}});
            };
            Files others{{"6.jpg", photo(6, lastWords)}};
            for (int i = 2; i < 6; ++i) others[QString("%1.jpg").arg(i)] = photo(i, "Some words");
            return metadataOf(photo(1, "Some words"), others, "1.jpg").caption;
        };
        QCOMPARE(captionAmong("2009:0%1:11 12:00:00", "Some words"), "");
        QCOMPARE(captionAmong("2009:0%1:11 12:00:00", "Other words"), "Some words");
        QCOMPARE(captionAmong("2009:07:0%1 12:00:00", "Some words"), "Some words");
    }

    void theLastFaceThatDigikamRemovedStaysAway() {
        const auto beside = [](const QByteArray& toolkit, const QByteArray& properties) {
            const QByteArray sidecar =
                xmpWith(properties).replace("<x:xmpmeta ", "<x:xmpmeta x:xmptk='" + toolkit + "' ");
            return centres(
                metadataOf(jpegWith({}, xmpWith(mwgList(mwgFace("Ann", 0.2, 0.3)))), {{"a.jpg.xmp", sidecar}})
                    .regions);
        };
        QCOMPARE(beside("XMP Core 4.4.0-Exiv2", ""), "");
        QCOMPARE(beside("XMP Core 4.4.0-Exiv2",
                        "<d:xmp_version xmlns:d='http://darktable.sf.net/'>5</d:xmp_version>"),
                 "Ann 0.20 0.30");
        QCOMPARE(beside("Adobe XMP Core", ""), "Ann 0.20 0.30");
    }

    void theOriginIsToldByTagsAndName() {
        const Folder folder;
        QCOMPARE(originOf(folder.put("a.jpg", jpegWith({}))), Origin::Unknown);
        QCOMPARE(originOf(folder.put("a.jpg", jpegWith({{kModel, "iPhone"}}))), Origin::Camera);
        QCOMPARE(originOf(folder.put("a.jpg", jpegWith({{kModel, "CanoScan"}}))), Origin::Scanner);
        QCOMPARE(originOf(folder.put("Screenshot_1.jpg", jpegWith({}))), Origin::Screen);
        QCOMPARE(
            originOf(folder.put("a.jpg", jpegWith({}, xmpWith(element("exif:UserComment", "Screenshot"))))),
            Origin::Screen);
    }

    void underAnotherStemThePicturesMustAgreeToo() {
        const Folder folder;
        const Tags tags{{kModel, "One"}, {kOriginal, "2025:02:01 12:00:00"}};
        const QString raw = folder.put("1234.RAW-02.dng", jpegWith(tags));
        QVERIFY(isSameShot(raw, folder.put("1234.RAW-01.jpg", jpegWith(tags))));
        QVERIFY(!isSameShot(raw, folder.put("1234.RAW-01.jpg", jpegWith(tags, {}, otherPicture()))));
    }

    void aSidecarsDateOverridesUnlessItIsACopy() {
        const Tags own{{kOriginal, "2001:02:03 04:05:06"}, {kDigitised, "2009:01:01 10:00:00"}};
        const auto with = [&](const QByteArray& property) {
            return taken(own, {{"a.jpg.xmp", xmpWith(property)}});
        };
        QCOMPARE(with("<exif:DateTimeOriginal>1980-06-02T18:19:58</exif:DateTimeOriginal>"),
                 "1980-06-02 18:19");
        QCOMPARE(with("<photoshop:DateCreated>2001</photoshop:DateCreated>"), "2001-02-03 04:05");
        QCOMPARE(with("<xmp:CreateDate>2024-01-01T10:00:00</xmp:CreateDate>"), "2001-02-03 04:05");
        QCOMPARE(with("<broken"), "2001-02-03 04:05");
    }

    void aYearAloneIsADate() {
        QCOMPARE(days(metadataOf(jpegWith({{kOriginal, "1993:00:00 12:00:00"}}))), "1993-01-01/1993-12-31");
        QCOMPARE(days(metadataOf(jpegWith({{kOriginal, "1993:02:00 00:00:00"}}))), "1993-02-01/1993-02-28");
        for (const QByteArray year : {"1969", "1970", "1980", "2000"})
            QCOMPARE(days(metadataOf(jpegWith({}, xmpWith(element("photoshop:DateCreated", year))))),
                     year + "-01-01/" + year + "-12-31");
    }

    void aResetClockThatRanOnGivesNoDate() {
        for (const char* time : {"1980:01:01 00:02:31", "2000:01:01 00:00:14", "2000:01:04 17:20:00",
                                 "1969:12:31 19:00:09", "1970:01:09 03:00:00", "2007:01:01 00:01:10"})
            QCOMPARE(taken({{kModel, "One"}, {kOriginal, time}}), "");
        QCOMPARE(taken({{kModel, "One"}, {kOriginal, "2007:01:01 00:40:10"}}), "2007-01-01 00:40");
        QCOMPARE(taken({{kOriginal, "1970:01:01 12:00:00"}}), "1970-01-01 12:00");
        QCOMPARE(
            taken({{kModel, "One"}, {kOriginal, "1980:01:20 12:00:00"}, {kDigitised, "2019:03:02 10:00:00"}}),
            "1980-01-20 12:00");
    }

    void aSidecarsOwnDayAndACopiedFileTimeAreNoDates() {
        QCOMPARE(taken({}, {{"a.jpg.xmp", xmpWith(element("xmp:CreateDate", "2024-06-01T09:00:00"))}}), "");
        const QByteArray copied = element("exif:DateTimeOriginal", "2021:05:06 12:11:12.000");
        QCOMPARE(taken({}, {{"a.jpg.xmp", xmpWith(copied)}}), "2021-05-06 12:11");
        QCOMPARE(taken({}, {{"a.jpg.xmp",
                             xmpWith(copied + "<d:xmp_version xmlns:d='http://darktable.sf.net/'/>")}}),
                 "");

        const Folder folder;
        folder.put("a.jpg.xmp", xmpWith(copied));
        QFile photo(folder.put("a.jpg", jpegWith({})));
        QVERIFY(photo.open(QIODevice::Append) &&
                photo.setFileTime(parseDate("2021:05:06 10:11:12").first, QFile::FileModificationTime));
        QVERIFY(!readMetadata(photo.fileName()).taken.isValid());
        QCOMPARE(readMetadata(photo.fileName()).scanned, QDate(2021, 5, 6));
    }

    void aCaptionIsWhatAPersonWrote() {
        const auto caption = [](const QString& inExif, const Files& beside = {}) {
            return metadataOf(jpegWith({{kDescription, inExif}}), beside).caption;
        };
        for (const char* text : {"At the lake", "Ada", "花子"}) QCOMPARE(caption(text), text);
        for (const char* text : {"OLYMPUS DIGITAL CAMERA   ", "SONY DSC", "   ", "dav", "IMG_1975"})
            QCOMPARE(caption(text), "");
        const QByteArray languages =
            R"(<rdf:Alt><rdf:li xml:lang="de">See</rdf:li><rdf:li xml:lang="x-default">Lake</rdf:li></rdf:Alt>)";
        QCOMPARE(caption("Old", {{"a.xmp", xmpWith(element("dc:description", languages))}}), "Lake");
        QCOMPARE(caption("Old", {{"a.xmp", xmpWith(element("dc:description", ""))}}), "");
        QCOMPARE(caption("", {{"a.jpg.json", takeout("1").insert(1, R"("description": "Lake", )")}}), "Lake");
        QCOMPARE(caption("", {{".picasa.ini", "[a.jpg]\ncaption=Lake = fun\n"}}), "Lake = fun");
    }

    void aSidecarOfTheSameStemGoesToThePhotoThatItIsAbout() {
        const Tags shot{{kModel, "One"}, {kOriginal, "2012:01:05 10:00:00"}};
        const QByteArray other = jpegWith({{kModel, "Two"}, {kOriginal, "2021:08:09 15:00:00"}});
        const auto isUsed = [&](const QByteArray& says, Files beside) {
            beside["a.xmp"] = xmpWith(says + mwgList(mwgFace("Ann", 0.2, 0.3)));
            return !metadataOf(jpegWith(shot), beside).regions.empty();
        };
        const QByteArray forRaw = element("photoshop:SidecarForExtension", "DNG");
        QVERIFY(isUsed("", {}));
        QVERIFY(isUsed(forRaw, {{"a.dng", jpegWith(shot)}}));
        QVERIFY(isUsed(element("tiff:Model", "One"), {{"a.dng", other}}));
        QVERIFY(isUsed(element("photoshop:SidecarForExtension", "JPEG"), {{"a.dng", other}}));
        QVERIFY(!isUsed(forRaw, {{"a.dng", other}}));
        QVERIFY(!isUsed(forRaw, {}));
        QVERIFY(isUsed(element("photoshop:SidecarForExtension", "png"), {}));
        QVERIFY(!isUsed("", {{"a.dng", other}}));
        QVERIFY(isUsed("", {{"a.png", encoded(quadrants(), "PNG")}}));
        QVERIFY(!isUsed("", {{"a.png", encoded(otherPicture(), "PNG")}}));
        QVERIFY(!isUsed(element("tiff:Model", "Two"), {}));
    }

    void twoFilesAreOneShotByCameraAndMomentOrByTheirPictures() {
        const auto same = [](const Tags& raw, const Tags& developed, const QImage& picture) {
            const Folder folder;
            return isSameShot(folder.put("a.dng", jpegWith(raw)),
                              folder.put("a.jpg", jpegWith(developed, {}, picture)));
        };
        const Tags shot{{kModel, "One"}, {kOriginal, "2012:01:05 10:00:00"}};
        const QImage another = otherPicture();
        QVERIFY(same(shot, shot, another));
        QVERIFY(same(shot, {}, quadrants({48, 32})));
        QVERIFY(!same(shot, {}, another));
        QVERIFY(!same(shot, {{kModel, "Two"}, {kOriginal, shot[kOriginal]}}, quadrants()));
        QVERIFY(!same(shot, {{kModel, "One"}, {kOriginal, "2014:01:05 10:00:00"}}, quadrants()));
    }

    void regionsFromBeforeACropConfirmNothing() {
        const auto fitted = [](int width, int height, const std::vector<QRectF>& faces = {}) {
            Metadata metadata = metadataOf(jpegWith({}, drawnOn(width, height)));
            fitRegionsToFaces(metadata, faces);
            return centres(metadata.regions) + metadata.personTags.join(';');
        };
        QCOMPARE(fitted(96, 64), "Ann 0.20 0.30");
        QCOMPARE(fitted(960, 640, {{0.11, 0.25, 0.2, 0.1}}), "Ann 0.21 0.30");
        // She is still said to be somewhere in the picture.
        QCOMPARE(fitted(144, 64, {{0.1, 0.25, 0.2, 0.1}}), "Ann");
        QCOMPARE(fitted(960, 640, {{0.18, 0.25, 0.2, 0.1}}), "Ann");
        QCOMPARE(fitted(64, 96), "Ann");
    }

    void aPlaceholderIsNoName() {
        QCOMPARE(centres(metadataOf(jpegWith({}, xmpWith(mwgList(mwgFace("Unknown", 0.2, 0.3))))).regions),
                 " 0.20 0.30");
    }

    void accentsAreComposed() {
        QCOMPARE(
            metadataOf(jpegWith({}, xmpWith(mwgList(mwgFace("Zoe\u0308", 0.2, 0.3))))).regions.at(0).name,
            "Zo\u00EB");
    }

    void picasaContactsAreKnownFromAboveAndTellNamesakesApart() {
        const Files files{
            {".picasa.ini", "[Contacts2]\n1=Sam;;\n"},
            {"contacts.xml", R"(<contacts><contact id="0000000000000002" name="Sam"/></contacts>)"},
            {"x/y/.picasa.ini", "[a.jpg]\nfaces=rect64(1000100030003000),1;rect64(9000100bb0003000),2\n"}};
        const std::vector<Region> regions =
            metadataOf(jpegWith({}, xmpWith(mwgList(mwgFace("Sam", 0.125, 0.125)))), files, "x/y/a.jpg")
                .regions;
        QCOMPARE(regions.size(), 2U);
        QCOMPARE(regions[1].name, "Sam");
        QVERIFY(!regions[0].contact.isEmpty() && !regions[1].contact.isEmpty() &&
                regions[0].contact != regions[1].contact);
    }

    void brokenSidecarsAreListed() {
        for (const QByteArray& ini :
             {QByteArray(40, 0), QByteArray("[a.jpg]\nfaces=rect64(10"), QByteArray("notes")})
            QCOMPARE(
                metadataOf(jpegWith({}), {{".picasa.ini", ini}, {"a.jpg.json", "{\"cut"}, {"a.json", "?"}})
                    .unreadSidecars.keys(),
                QStringList({".picasa.ini", "a.jpg.json"}));
        QVERIFY(
            metadataOf(jpegWith({}), {{".picasa.ini", "[Picasa]\r\nname=x\r\n\r\n"}, {"a.jpg.json", "{}"}})
                .unreadSidecars.isEmpty());
    }

    void takeoutSidecarsAreFoundUnderEachOfTheirNames() {
        const QString longName = QString(35, 'x') + ".jpg";
        const QList<std::pair<QString, QString>> names{
            {"a.jpg", "a.jpg.json"},
            {"a.jpg", "a.jpg.supplemental-metadata.json"},
            {"a(1).jpg", "a.jpg(1).json"},
            {"a(1).jpg", "a.jpg.supplemental-metadata(1).json"},
            {"a-edited.jpg", "a.jpg.json"},
            {longName, longName + ".supple.json"},
            {"a-bearbeitet.jpg", "a.jpg.json"},
            {"a-modifie\u0301.jpg", "a.jpg.json"},
            {"a-編集済み.jpg", "a.HEIC.json"},
            {"a-ha editado(1).jpg", "a.jpg(1).json"},
            {"a(1)-EFFECTS-edited.jpg", "a.jpg(1).json"},
            {"a.JPG", "a.jpg.json"},
            {"a.jpg", "a.json"},
            {"e\u0301.jpg", "é.jpg.json"},
            {QString(47, 'x') + ".jpg", QString(46, 'x') + ".json"}};
        for (const auto& [photo, sidecar] : names)
            QCOMPARE(taken({}, {{sidecar, takeout("1696573800")}}, photo), "2023-10-06 06:30");
        for (const char* other : {"a(1).jpg", "a-back.jpg", "a-2.jpg", "a.png"})
            QCOMPARE(taken({}, {{"a.jpg.json", takeout("1696573800")}}, other), "");
        QCOMPARE(taken({}, {{"a.json", takeout("1696573800").insert(1, R"("title": "a.png", )")}}), "");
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
