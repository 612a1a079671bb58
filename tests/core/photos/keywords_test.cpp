#include <QStringEncoder>
#include <QTest>

#include "tests/core/photos/fixtures.h"
#include "tests/support/suite.h"

namespace likeness::photos {

using namespace fixtures;

class KeywordsTest : public QObject {
    Q_OBJECT

    static QByteArray bag(const QByteArray& property, const QByteArrayList& items) {
        QByteArray xml = '<' + property + "><rdf:Bag>";
        for (const QByteArray& item : items) xml += "<rdf:li>" + item + "</rdf:li>";
        return xml + "</rdf:Bag></" + property + '>';
    }

    /// A JPEG with these datasets of IPTC's second record.
    static QByteArray withIptc(const QList<std::pair<char, QByteArray>>& datasets) {
        QByteArray records;
        for (const auto& [number, text] : datasets)
            records += QByteArray("\x1c\2") + number + '\0' + char(text.size()) + text;
        return withSegment(
            jpegWith({}), 13,
            QByteArray("Photoshop 3.0\0008BIM\4\4\0\0\0\0\0", 25) + char(records.size()) + records);
    }

    /// "people | keywords | place"
    static QString wordsOf(const QByteArray& photo, const QString& sidecar = {},
                           const QByteArray& content = {}) {
        const Folder folder;
        if (!sidecar.isEmpty()) folder.put(sidecar, content);
        const Metadata found = readMetadata(folder.put("a.jpg", photo));
        return QStringList{found.personTags.join(';'), found.keywords.join(';'), found.place}.join('|');
    }
    static QString wordsInXmp(const QByteArray& properties) {
        return wordsOf(jpegWith({}, xmpWith(properties)));
    }

private Q_SLOTS:
    void peopleAreReadFromEveryList() {
        QCOMPARE(wordsInXmp(bag("ext:PersonInImage", {"Ada Roe", " Zoe\xCC\x88 ", "ada roe"})),
                 "Ada Roe;Zoë||");
        QCOMPARE(wordsInXmp("<ext:PersonInImage>Ada</ext:PersonInImage>"), "Ada||");
        QCOMPARE(
            wordsInXmp(bag("lr:hierarchicalSubject", {"People|Family", "People|Family|Ada", "Things|Rose"}) +
                       bag("dc:subject", {"People", "Family", "Ada", "Things", "Rose", "beach"})),
            "Ada|Rose;beach|");
        QCOMPARE(wordsInXmp(bag("digiKam:TagsList", {"Personen/Bo", "Personen/Unbekannt"})), "Bo||");
        QCOMPARE(wordsInXmp(microsoftList("Cy", "")), "Cy||");
        QCOMPARE(wordsOf(jpegWith({}), "a.jpg.json",
                         R"({"creationTime": {"timestamp": "1700000000"}, "people": [{"name": "Di"}, 3]})"),
                 "Di||");
    }

    void keywordsAreReadFromOlderFields() {
        QCOMPARE(wordsOf(withIptc({{25, "Ada"}, {25, "Zo\xEB"}})), "|Ada;Zoë|");
        const QByteArray windows =
            QStringEncoder(QStringEncoder::Utf16LE)(QString("Ada; 6/10/1975;People/Bo"));
        QCOMPARE(wordsOf(jpegWith({{kWindowsKeywords, windows}})), "Bo|Ada;6/10/1975|");
    }

    void aSidecarsListReplacesThePhotos() {
        const QByteArray photo = jpegWith({}, xmpWith(bag("dc:subject", {"People/Ada"})));
        QCOMPARE(wordsOf(photo, "a.jpg.xmp", xmpWith(bag("dc:subject", {"Bo"}))), "|Bo|");
        QCOMPARE(wordsOf(photo, "a.jpg.xmp", xmpWith(bag("dc:subject", {}))), "||");
        QCOMPARE(wordsOf(photo, "a.jpg.xmp", xmpWith("")), "Ada||");
        // digiKam drops the list with its last word.
        QCOMPARE(wordsOf(photo, "a.jpg.xmp",
                         xmpWith("").replace("<x:xmpmeta", "<x:xmpmeta x:xmptk='XMP Core 4.4.0-Exiv2'")),
                 "||");
    }

    void aGuessThatAnotherProgramCopiedIsNoName() {
        QCOMPARE(wordsInXmp(bag("digiKam:TagsList", {"People/Ada (guessed)"}) +
                            bag("dc:subject", {"Ada (guessed)"}) +
                            bag("ext:PersonInImage", {"Ada (guessed)"}) + microsoftList("Ada (guessed)", "")),
                 "||");
    }

    void aPlaceIsReadAndIsNobodysName() {
        QCOMPARE(wordsInXmp(
                     "<photoshop:City>Florence</photoshop:City><photoshop:Country>Italy</photoshop:Country>" +
                     bag("dc:subject", {"Florence", "Rose"})),
                 "|Rose|Florence, Italy");
        QCOMPARE(wordsOf(withIptc({{90, "Berlin"}, {92, "The zoo"}, {95, "Berlin"}})), "||The zoo, Berlin");
        QCOMPARE(wordsInXmp(bag("ext:LocationShown", {"<rdf:Description ext:City='Whitby'/>"})), "||Whitby");
        QCOMPARE(wordsInXmp(bag("lr:hierarchicalSubject", {"Places|Italy|Florence"}) +
                            bag("dc:subject", {"Florence"})),
                 "||Florence, Italy");
    }
};

LIKENESS_TEST(KeywordsTest)

}  // namespace likeness::photos

#include "keywords_test.moc"
