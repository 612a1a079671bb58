#include <QRandomGenerator>
#include <QTest>

#include "tests/core/photos/every_parser.h"
#include "tests/core/photos/fixtures.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::photos {

using namespace fixtures;

class MutationTest : public QObject {
    Q_OBJECT

    static QByteArray mutated(QByteArray bytes, QRandomGenerator& random) {
        static const QByteArrayList awkward{
            "nan", "-1", "1e308", "99999999999999999999", "\xFF\xFF\xFF\xFF", QByteArray(4, 0), "<a/>"};
        for (int edits = random.bounded(1, 4); edits > 0; --edits) {
            const qsizetype at = random.bounded(bytes.size() + 1);
            const qsizetype length = std::min(bytes.size() - at, qsizetype(random.bounded(1, 30)));
            const QByteArray& piece = awkward[random.bounded(awkward.size())];
            switch (random.bounded(5)) {
                case 0:
                    bytes.remove(at, length);
                    break;
                case 1:
                    bytes.insert(random.bounded(bytes.size() + 1), bytes.mid(at, length));
                    break;
                case 2:
                    bytes.replace(at, std::min(length, piece.size()), piece);
                    break;
                case 3:
                    bytes.insert(at, piece);
                    break;
                default:
                    bytes.replace(at, std::min<qsizetype>(length, 1),
                                  QByteArray(1, char(random.bounded(256))));
            }
        }
        return bytes;
    }

private Q_SLOTS:
    void parsersKeepTheirPromisesOnDamagedInput() {
        const QByteArray picasa =
            "[Contacts2]\n1f=Ann;;\n[a.jpg]\nfaces=rect64(10002000c000d000),1f;rect64(ffff),"
            "ffffffffffffffff\n";
        const QByteArrayList seeds{
            xmpWith(mwgList(mwgFace("Ann", 0.2, 0.3) + mwgFace("", 0.7, 0.3)) +
                    microsoftList("", "0.1, 0.25, 0.2, 0.1")),
            xmp::Packet().bytes(),
            picasa,
            R"({"creationTime": {"timestamp": "1697872351"}, "photoTakenTime": {"timestamp": "1696573800"}})",
            "2008:05:30 15:56:01",
            withSegment("\xFF\xD8", 0, ciffSegment(909698819)),
            "[picture info]\r\nTimeDate=909698819\r\n",
            test::readFile(samplePath("turned_gain_map.heic")).left(900)};
        QRandomGenerator random(1);
        for (const QByteArray& seed : seeds) {
            for (int trial = 0; trial < 1500; ++trial) {
                const QByteArray bytes = mutated(seed, random);
                const char* promise = brokenPromise(bytes);
                QVERIFY2(!promise, promise + (": " + bytes.toPercentEncoding(" <>=\":/")));
            }
        }
    }
};

LIKENESS_TEST(MutationTest)

}  // namespace likeness::photos

#include "mutation_test.moc"
