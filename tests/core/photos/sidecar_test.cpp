#include "core/photos/sidecar.h"

#include <QRandomGenerator>
#include <QTest>

#include "core/common/io/file_names.h"
#include "core/common/io/files.h"
#include "core/photos/tags/edits.h"
#include "core/photos/tags/sidecar_files.h"
#include "core/photos/walk.h"
#include "tests/core/photos/fixtures.h"
#include "tests/support/suite.h"

namespace likeness::photos {

using namespace fixtures;

class SidecarTest : public QObject {
    Q_OBJECT

    using Face = SidecarContent::Face;
    using Outcome = SidecarOutcome;

    static Face face(const QString& name, double x, double y, bool guessed = false,
                     const QString& contact = {}) {
        return {{name, {x - 0.1, y - 0.05, 0.2, 0.1}, contact}, guessed};
    }

    /// As the library "ours" would, just after a scan.
    static Outcome writeContent(const QString& photo, SidecarContent content) {
        content.storedSize = {96, 64};
        return writeSidecar({photo, photo + ".xmp", {"ours"}, lookAt(photo).sidecarStamp}, content);
    }
    static Outcome write(const QString& photo, const std::vector<Face>& faces) {
        return writeContent(photo, {faces});
    }

    static QByteArray bytesOf(const QString& photo) { return readSidecar(photo + ".xmp"); }
    static QString valueOf(const QString& photo, const char* name) {
        return xmp::text(xmp::Packet::parse(bytesOf(photo)).value().properties(), name);
    }

    /// The regions as another program sees them.
    static QString listed(const QString& photo) {
        const xmp::Packet packet = xmp::Packet::parse(bytesOf(photo)).value();
        std::vector<Region> regions;
        for (const RegionItem& item : regionItems(packet)) regions.push_back(item.region);
        return centres(regions);
    }
    static QString tagsFor(const QString& library, const QString& photo) {
        return centres(readMetadata(photo, {library}).regions);
    }

    static void editElsewhere(const QString& photo, const QByteArray& from, const QByteArray& to) {
        QVERIFY(bytesOf(photo).contains(from));
        io::saveFile(photo + ".xmp", bytesOf(photo).replace(from, to));
    }

    static SidecarContent dated(QDate first, QDate last, bool estimated = false) {
        return {.faces = {}, .date = {{first, last, first.year(), "in words", estimated}}};
    }

private Q_SLOTS:
    void namesStayText() {
        const Folder folder;
        const QString photo = folder.put(io::pathFromNative("\xE9/\xE8.jpg"), jpegWith({}));
        const QString name = "<b>\"Ann\" & 'Bo'</b> ]]> 花子 🙂";
        QCOMPARE(write(photo, {face(name + QChar(1), 0.3, 0.4)}), Outcome::Written);
        QCOMPARE(tagsFor("theirs", photo), name + " 0.30 0.40");
        QVERIFY(bytesOf(photo).contains(">96</stDim:w>"));
    }

    void anExistingSidecarKeepsAllThatItHad() {
        const Folder folder;
        const QString photo = folder.put("a.jpg", jpegWith({}));
        const QByteArray nested =
            R"(<own:Deep xmlns:own="urn:own"><rdf:Bag><rdf:li><rdf:Alt><rdf:li xml:lang="de">a &amp; b&#xD;)"
            "\n</rdf:li></rdf:Alt></rdf:li></rdf:Bag></own:Deep><!-- a remark -->";
        const QByteArray rotation = "<mwg-rs:Rotation>0.25</mwg-rs:Rotation>";
        const QByteArray bob = mwgFace("Bob", 0.8, 0.8);
        folder.put("a.jpg.xmp",
                   xmpWith(nested + microsoftList("", "0.1, 0.15, 0.2, 0.1") +
                           mwgList(mwgFace("", 0.5, 0.5) + mwgFace("Old name", 0.2, 0.2, rotation) + bob)));
        const std::vector faces{face("Ann", 0.22, 0.2), face("Cy", 0.8, 0.2)};
        QCOMPARE(write(photo, faces), Outcome::Written);
        QCOMPARE(listed(photo), "Ann 0.20 0.20; Bob 0.80 0.80; Cy 0.80 0.20;  0.50 0.50; Ann 0.20 0.20");
        QCOMPARE(write(photo, faces), Outcome::Unchanged);

        QCOMPARE(write(photo, {}), Outcome::Written);
        QCOMPARE(listed(photo), "Old name 0.20 0.20; Bob 0.80 0.80;  0.50 0.50;  0.20 0.20");
        for (const QByteArray& kept : {nested, rotation, bob}) QVERIFY2(bytesOf(photo).contains(kept), kept);
        QCOMPARE(write(photo, {}), Outcome::NotNeeded);
    }

    void onlyAnotherLibraryTakesOurFacesAndNoneTakesAGuess() {
        const Folder folder;
        const QString photo = folder.put("a.jpg", jpegWith({}));
        write(photo, {face("Sam", 0.2, 0.2, false, "father"), face("Sam", 0.5, 0.5, false, "son"),
                      face("Bo", 0.8, 0.8, true)});
        QCOMPARE(listed(photo), "Sam 0.20 0.20; Sam 0.50 0.50; Bo (guessed) 0.80 0.80");
        QCOMPARE(tagsFor("ours", photo), "");
        QVERIFY(readMetadata(photo, {"a copy", "ours"}).regions.empty());
        QCOMPARE(tagsFor("theirs", photo), "Sam 0.20 0.20; Sam 0.50 0.50");
        QCOMPARE(readMetadata(photo).regions.at(1).contact, "son");

        editElsewhere(photo, "<rdf:Bag>", "<rdf:Bag> ");
        QCOMPARE(tagsFor("ours", photo), "");
        editElsewhere(photo, "urn:likeness", "urn:lost");
        QCOMPARE(tagsFor("ours", photo), "Sam 0.20 0.20; Sam 0.50 0.50");
    }

    void aNameThatAnotherProgramChangedIsATag() {
        const Folder folder;
        const QString photo = folder.put("a.jpg", jpegWith({}));
        write(photo, {face("Ann", 0.2, 0.2), face("Cy", 0.5, 0.5), face("Bo", 0.8, 0.8, true)});
        editElsewhere(photo, "<mwg-rs:Name>Cy<", "<mwg-rs:Name>Cyrus<");
        editElsewhere(photo, "<mwg-rs:Name>Bo (guessed)<", "<mwg-rs:Name>Bo<");
        editElsewhere(photo, "</rdf:RDF>",
                      xmpWith(microsoftList("Ann", "0.1, 0.15, 0.2, 0.1")) + "</rdf:RDF>");
        QCOMPARE(tagsFor("ours", photo), "Cyrus 0.50 0.50; Bo 0.80 0.80");
        write(photo, {face("Guess", 0.5, 0.5, true)});
        QCOMPARE(listed(photo), "Cyrus 0.50 0.50; Bo 0.80 0.80");
    }

    void aNameRemovedHereLeavesTheSidecar() {
        const Folder folder;
        const QString photo = folder.put("a.jpg", jpegWith({}));
        write(photo, {face("Ann", 0.2, 0.2), face("Bo", 0.8, 0.8)});
        write(photo, {face("Ann", 0.2, 0.2)});
        QVERIFY(!bytesOf(photo).contains("Bo<"));
        QCOMPARE(write(photo, {}), Outcome::Removed);
        QVERIFY(!io::isFile(photo + ".xmp"));
    }

    void ourCopyOfATagDoesNotOutliveIt() {
        const Folder folder;
        const QString photo = folder.put("a.jpg", jpegWith({}));
        folder.put("a.xmp", xmpWith(mwgList(mwgFace("Ann", 0.2, 0.2))));
        write(photo, {face("Ann", 0.2, 0.2)});
        folder.put("a.xmp", xmpWith(""));
        QCOMPARE(tagsFor("ours", photo), "");
    }

    void aFaceRemovedFromOurSidecarDoesNotReturnFromThePhoto() {
        const Folder folder;
        const QString photo = folder.put(
            "a.jpg", jpegWith({}, xmpWith(mwgList(mwgFace("Ann", 0.2, 0.2) + mwgFace("Bo", 0.8, 0.8)))));
        write(photo, {face("Ann", 0.2, 0.2), face("Bo", 0.8, 0.8)});
        editElsewhere(photo, mwgFace("Bo", 0.8, 0.8), "");
        QCOMPARE(tagsFor("ours", photo), "Ann 0.20 0.20");
    }

    void theFirstReleasesRegionsMayBeGuesses() {
        const Folder folder;
        const QString photo = folder.put("a.jpg", jpegWith({}));
        const QByteArray old = xmpWith(mwgList(
            "\n<rdf:li "
            "rdf:parseType=\"Resource\">\n<mwg-rs:Name>Ann</mwg-rs:Name>\n<mwg-rs:Type>Face</"
            "mwg-rs:Type>\n"
            "<mwg-rs:Area "
            "rdf:parseType=\"Resource\">\n<stArea:x>0.200000</stArea:x>\n<stArea:y>0.200000</stArea:y>\n"
            "<stArea:w>0.200000</stArea:w>\n<stArea:h>0.100000</stArea:h>\n<stArea:unit>normalized</"
            "stArea:unit></mwg-rs:Area></rdf:li>"));
        folder.put("a.jpg.xmp", old);
        QCOMPARE(tagsFor("ours", photo), "");
        write(photo, {face("Ann", 0.2, 0.2)});
        QCOMPARE(listed(photo), "Ann 0.20 0.20");
        QCOMPARE(tagsFor("theirs", photo), "Ann 0.20 0.20");

        folder.put("a.jpg", jpegWith({{kDescription, "Lake"}}));
        folder.put("a.jpg.xmp",
                   "<?xpacket begin=''?>\n" + QByteArray(old).replace("><rdf:RDF", ">\n<rdf:RDF"));
        write(photo, {face("Bo", 0.8, 0.8)});
        QCOMPARE(listed(photo) + valueOf(photo, kCaption), "Bo 0.80 0.80Lake");
    }

    void writingNeverChangesWhatTheLibraryReads() {
        QRandomGenerator random(1);
        const auto name = [&] { return QByteArrayList{"Ann", "Bo", "Cy", ""}[random.bounded(4)]; };
        const auto packet = [&] {
            QByteArray faces;
            for (const double x : {0.2, 0.5, 0.8})
                if (random.bounded(2) == 1) faces += mwgFace(name(), x, 0.2);
            const QByteArrayList more{microsoftList(name(), "0.1, 0.15, 0.2, 0.1"),
                                      "<dc:description>Lake</dc:description>",
                                      "<photoshop:DateCreated>1981</photoshop:DateCreated>", ""};
            return xmpWith((faces.isEmpty() ? faces : mwgList(faces)) + more[random.bounded(4)]);
        };
        for (int trial = 0; trial < 50; ++trial) {
            const Folder folder;
            const QString photo = folder.put("a.jpg", jpegWith({}, packet()));
            for (const char* sidecar : {"a.xmp", "a.jpg.xmp"})
                if (random.bounded(2) == 1) folder.put(sidecar, packet());
            const auto read = [&] {
                const Metadata metadata = readMetadata(photo, {"ours"});
                QStringList facts = centres(metadata.regions).split("; ");
                facts.sort();
                return facts << metadata.taken.toString() << metadata.caption;
            };
            const QStringList before = read();
            for (int round = 0; round < 3; ++round) {
                SidecarContent content = random.bounded(2) == 1
                                             ? dated({1975, 1, 1}, {1975, 12, 31}, random.bounded(2) == 1)
                                             : SidecarContent();
                if (random.bounded(2) == 1) content.caption = name();
                for (const double x : {0.2, 0.5, 0.8})
                    if (const QString who = name(); !who.isEmpty())
                        content.faces.push_back(face(who, x, 0.2, random.bounded(3) == 0));
                writeContent(photo, content);
                QCOMPARE(read(), before);
                QVERIFY(writeContent(photo, content) != Outcome::Written);
                QVERIFY(!tagsFor("theirs", photo).contains("guess"));
            }
        }
    }

    void statedDatesAndCaptionsReachOthersAndEstimatesNever() {
        const Folder folder;
        const QString photo = folder.put("a.jpg", jpegWith({}));
        SidecarContent content = dated({1970, 1, 1}, {1979, 12, 31});
        content.caption = "At the <lake>";
        writeContent(photo, content);
        QCOMPARE(valueOf(photo, kCreatedDate), "1970");
        const Metadata theirs = readMetadata(photo);
        QCOMPARE(
            theirs.taken.toString("yyyy-MM-dd ") + theirs.takenUntil.toString("yyyy-MM-dd ") + theirs.caption,
            "1970-01-01 1979-12-31 At the <lake>");

        writeContent(photo, dated({1973, 1, 1}, {1978, 12, 31}, true));
        const QByteArray estimate = valueOf(photo, kOriginalDate).toUtf8();
        QVERIFY(estimate.startsWith("1973") && !readMetadata(photo).taken.isValid());
        QVERIFY(
            !readMetadata(folder.put("b.jpg", jpegWith({{kOriginal, QString(estimate)}}))).taken.isValid());
    }

    void aNewSidecarCarriesThePhotosXmpAndItsOtherSidecar() {
        const Folder folder;
        const QByteArray original =
            jpegWith({}, xmpWith("<xmp:Rating>2</xmp:Rating><dc:format>kept</dc:format>"));
        const QString photo = folder.put("a.jpg", original);
        const QByteArray lightroom =
            xmpWith("<xmp:Rating>5</xmp:Rating>" + mwgList(mwgFace("Bob", 0.8, 0.8)));
        folder.put("a.xmp", lightroom);
        write(photo, {face("Ann", 0.2, 0.2)});
        QCOMPARE(valueOf(photo, "xmp:Rating") + valueOf(photo, "dc:format"), "5kept");
        QCOMPARE(listed(photo), "Bob 0.80 0.80; Ann 0.20 0.20");
        QCOMPARE(readSidecar(photo), original);
        QCOMPARE(readSidecar(folder.filePath("a.xmp")), lightroom);
    }

    void aNewSidecarCarriesWhatDigiKamWouldDrop() {
        const Folder folder;
        const QByteArray iptc = QByteArray(
            "\x1C\x02\x19\0\7holiday\x1C\x02\x5A\0\4K\xF6ln\x1C\x02\x37\0\x08"
            "19750601",
            34);
        const QString photo = folder.put(
            "a.jpg",
            withSegment(jpegWith({{kDescription, "At the lake"}, {kArtist, "Bo"}, {kCopyright, "© Bo"}}), 13,
                        QByteArray("Photoshop 3.0\0"
                                   "8BIM\4\4\0\0\0\0\0\x22",
                                   26) +
                            iptc));
        write(photo, {face("Ann", 0.2, 0.2)});
        QStringList values;
        for (const char* name :
             {kCaption, "dc:creator", "dc:rights", "dc:subject", "photoshop:City", kCreatedDate})
            values << valueOf(photo, name);
        QCOMPARE(values.join('|'), "At the lake|Bo|© Bo|holiday|Köln|");
    }

    void aNewSidecarLeavesTheDateThatImmichShows() {
        const Folder folder;
        const QByteArray stale = xmpWith(
            "<tiff:Orientation>1</tiff:Orientation><xmp:CreateDate>2015-03-04T10:00:00</xmp:CreateDate>");
        const Tags tags{{kOrientation, 6}, {kOriginal, "1975:06:01 12:00:00"}, {kOriginalZone, "-05:00"}};
        const QString photo = folder.put("a.jpg", jpegWith(tags, stale));
        write(photo, {face("Ann", 0.2, 0.2)});
        QCOMPARE(valueOf(photo, kOriginalDate), "1975-06-01T12:00:00-05:00");
        QCOMPARE(readMetadata(photo).orientation, 6);

        writeContent(photo, {.faces = {face("Ann", 0.2, 0.2)}, .captureRefuted = true});
        QVERIFY(!bytesOf(photo).contains("1975") && !bytesOf(photo).contains("2015-"));
        folder.put("a.jpg", jpegWith(tags));
        write(photo, {face("Ann", 0.2, 0.2)});
        QVERIFY(!bytesOf(photo).contains("Date"));
    }

    void aSidecarThatChangedSinceTheScanIsLeftAlone() {
        const Folder folder;
        const QString photo = folder.put("a.jpg", jpegWith({}));
        folder.put("a.jpg.xmp", xmpWith(""));
        for (const SidecarTarget& target :
             {SidecarTarget{photo, photo + ".xmp", {"ours"}, lookAt(photo).sidecarStamp},
              SidecarTarget{photo, folder.filePath("out/a.jpg.xmp"), {"ours"}}}) {
            for (const char* name : {"Ann", "Cy"})
                QCOMPARE(writeSidecar(target, {{face(name, 0.2, 0.2)}, {96, 64}}), Outcome::Written);
            editElsewhere(target.sidecar.chopped(4), "Cy</mwg-rs:Name>", "Cyrus</mwg-rs:Name>");
            const QByteArray corrected = readSidecar(target.sidecar);
            QVERIFY_THROWS_EXCEPTION(SidecarLeftAlone,
                                     writeSidecar(target, {{face("Cy", 0.2, 0.2)}, {96, 64}}));
            QCOMPARE(readSidecar(target.sidecar), corrected);
            io::saveFile(photo + ".xmp", xmpWith(""));
        }
    }

    void anUnreadableSidecarIsLeftAlone() {
        const Folder folder;
        const QString photo = folder.put("a.jpg", jpegWith({}));
        for (const QByteArray& content :
             {QByteArray("my notes"), xmpWith("<dc:title>").chopped(5), QByteArray("<svg/>"),
              "<!DOCTYPE x [<!ENTITY e 'e'>]>" + xmpWith(""),
              xmpWith(QByteArray("<a>").repeated(5000) + QByteArray("</a>").repeated(5000)),
              xmpWith(QByteArray("<a/>").repeated(xmp::kMostParts))}) {
            folder.put("a.jpg.xmp", content);
            QVERIFY_THROWS_EXCEPTION(SidecarLeftAlone, write(photo, {face("Ann", 0.2, 0.2)}));
            QCOMPARE(bytesOf(photo), content);
            QCOMPARE(readMetadata(photo).unreadSidecars.keys(), QStringList{"a.jpg.xmp"});
        }
    }
};

LIKENESS_TEST(SidecarTest)

}  // namespace likeness::photos

#include "sidecar_test.moc"
