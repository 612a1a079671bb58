#include "core/photos/sidecar.h"

#include <QDir>
#include <QTest>

#include "core/photos/file_names.h"
#include "core/photos/tags/regions.h"
#include "tests/core/photos/fixtures.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::photos {

using namespace fixtures;

class SidecarTest : public QObject {
    Q_OBJECT

    static Region face(const QString& name, double x, double y) {
        return {name, {x - 0.1, y - 0.05, 0.2, 0.1}};
    }

    static bool write(const QString& photo, const std::vector<Region>& faces) {
        return writeSidecar(photo, photo + ".xmp", faces, {96, 64});
    }

    static xmp::Packet sidecarOf(const QString& photo) {
        return xmp::Packet::parse(openFile(photo + ".xmp")->readAll()).value();
    }

private Q_SLOTS:
    void namesStayText() {
        const Folder folder;
        const QString photo = folder.put(pathFromNative("\xE9/\xE8.jpg"), jpegWith({}));
        const QString name = "<b>\"Ann\" & 'Bo'</b> ]]> 花子 🙂";
        QVERIFY(write(photo, {face(name + QChar(1), 0.3, 0.4)}));
        QCOMPARE(centres(readMetadata(photo).regions), name + " 0.30 0.40");
        const xmp::Packet packet = sidecarOf(photo);
        const xmp::Node regions = xmp::field(packet.properties(), "mwg-rs:Regions");
        QCOMPARE(xmp::text(xmp::field(regions, "mwg-rs:AppliedToDimensions"), "stDim:w"), "96");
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
        QVERIFY(write(photo, {face("Ann", 0.22, 0.2), face("Cy", 0.8, 0.2)}));

        const QByteArray written = test::readFile(photo + ".xmp");
        for (const QByteArray& kept : {nested, rotation, bob}) QVERIFY2(written.contains(kept), kept);
        QCOMPARE(centres(mwgRegions(sidecarOf(photo))),
                 "Ann 0.20 0.20; Bob 0.80 0.80; Cy 0.80 0.20;  0.50 0.50");
        QCOMPARE(centres(microsoftRegions(sidecarOf(photo))), "Ann 0.20 0.20");

        QVERIFY(!write(photo, {face("Ann", 0.22, 0.2), face("Cy", 0.8, 0.2)}));
        QCOMPARE(test::readFile(photo + ".xmp"), written);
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

        const QByteArray written = test::readFile(photo + ".xmp");
        QVERIFY(written.contains(">kept<") && written.contains(">5<") && !written.contains(">2<"));
        QCOMPARE(centres(mwgRegions(sidecarOf(photo))), "Bob 0.80 0.80; Ann 0.20 0.20");
        QCOMPARE(test::readFile(photo), original);
        QCOMPARE(test::readFile(folder.filePath("a.xmp")), lightroom);
    }

    void staleXmpDoesNotTurnOrRedateThePhoto() {
        const Folder folder;
        const QString photo = folder.put(
            "a.jpg", jpegWith({{kOrientation, 6}, {kOriginal, "2001:02:03 04:05:06"}},
                              xmpWith("<tiff:Orientation>1</tiff:Orientation><photoshop:DateCreated>1993</"
                                      "photoshop:DateCreated>")));
        const Metadata before = readMetadata(photo);
        write(photo, {face("Ann", 0.2, 0.2)});
        QCOMPARE(readMetadata(photo).orientation, 6);
        QCOMPARE(readMetadata(photo).taken, before.taken);
    }

    void anUnreadableSidecarIsLeftAlone() {
        const Folder folder;
        const QString photo = folder.put("a.jpg", jpegWith({}));
        for (const QByteArray& content :
             {QByteArray("my notes"), xmpWith("<dc:title>").chopped(5), QByteArray("<svg/>"),
              "<!DOCTYPE x [<!ENTITY e 'e'>]>" + xmpWith(""),
              xmpWith(QByteArray("<a>").repeated(5000) + QByteArray("</a>").repeated(5000))}) {
            folder.put("a.jpg.xmp", content);
            QVERIFY_THROWS_EXCEPTION(UnreadableSidecar, write(photo, {face("Ann", 0.2, 0.2)}));
            QCOMPARE(test::readFile(photo + ".xmp"), content);
        }
    }
};

LIKENESS_TEST(SidecarTest)

}  // namespace likeness::photos

#include "sidecar_test.moc"
