#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <cmath>

#include "core/common/tables/point_file.h"
#include "tests/core/common/tables/fixtures.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::tables {

class MutationTest : public QObject {
    Q_OBJECT

    static void mutate(QByteArray& bytes, QRandomGenerator& chance) {
        static const QByteArrayList pieces{",", ";", "\t", " ",   "\"", "\n", "\r",  "#", "-",        ".",
                                           "9", "(", "[",  "nan", "e9", "{",  "EOF", "0", "99999999", "−"};
        const int at = chance.bounded(static_cast<int>(bytes.size()) + 1);
        const int length = chance.bounded(1, 12);
        const int kind = chance.bounded(9);
        if (kind < 3) bytes.insert(at, pieces[chance.bounded(static_cast<int>(pieces.size()))]);
        if (kind == 3 || kind == 4) bytes.remove(at, length);
        if (kind == 5) bytes.insert(at, bytes.mid(at, length * 3));
        if (kind == 6) bytes.truncate(at);
        if (kind > 6 && at < bytes.size()) bytes[at] = static_cast<char>(chance.bounded(256));
    }

private Q_SLOTS:
    void aDamagedFileIsReadOrRefusedByName() {
        const QByteArrayList samples{"Shops,,\nname,lon,lat\n\"Bar, The\",1.5,2\n# shut\nMill,-3e1,4.25\n",
                                     "a;b;c\n1.234,5;2;3,5\n(4);5,5;6\n",
                                     "# x y\n1 2\n3.5 4\n",
                                     ",0,1\n0,1.5,2.5\n1,3.5,4.5\n",
                                     "WKT,n\nPOINT (1.5 2),4\nPOINT (3 4),5\n",
                                     "lat;lon\n52°31'12\"N;13.4°\n1;2\n",
                                     kTsplibFile,
                                     kGeoJsonFile,
                                     npyFile<float>("<f4", "(3, 2)", {1, 2, 3, 4, 5, 6})};
        const int rounds = std::max(3000, qEnvironmentVariableIntValue("LIKENESS_TEST_MUTATIONS"));
        const QTemporaryDir folder;
        QRandomGenerator chance(1);
        int read = 0;
        for (int round = 0; round < rounds; ++round) {
            QByteArray bytes = samples[round % samples.size()];
            for (int changes = chance.bounded(1, 5); changes > 0; --changes) mutate(bytes, chance);
            const QString path = test::writeFile(folder.filePath(QString::number(round)), bytes);
            PointFile file;
            const QString message = refusal([&] { file = readPoints(path, round % 3 == 0 ? "1-2" : ""); });
            QFile::remove(path);
            if (!message.isEmpty()) {
                QVERIFY2(message.contains(path), qPrintable(message));
                continue;
            }
            ++read;
            const auto& values = file.points.coordinates();
            QVERIFY(!values.empty());
            QVERIFY(
                std::all_of(values.begin(), values.end(), [](double value) { return std::isfinite(value); }));
            QVERIFY(file.labels.empty() || file.labels.size() == file.points.size());
        }
        QVERIFY(read > rounds / 20 && read < rounds / 2);
    }

    void randomNumbersSurviveEverySpelling() {
        const QTemporaryDir folder;
        QRandomGenerator chance(2);
        for (const char* language : {"en_US", "de_DE", "fr_FR", "de_CH", "sv_SE"}) {
            for (const char* separator : {";", "\t", ",", " "}) {
                const QLocale locale{QString(language)};
                search::PointSet expected;
                QStringList rows;
                for (int row = 0; row < 50; ++row) {
                    const double x = chance.bounded(-40'000'000, 40'000'000) / 4.0;
                    const double y = chance.bounded(-8000, 8000) / 4.0;
                    expected.append({x, y});
                    rows << '"' + locale.toString(x, 'f', 2) + '"' + separator + '"' +
                                locale.toString(y, 'f', 3) + '"';
                }
                const QString path = test::writeFile(folder.filePath("spelled"), rows.join('\n').toUtf8());
                QCOMPARE(readPoints(path).points, expected);
            }
        }
    }
};
LIKENESS_TEST(MutationTest)

}  // namespace likeness::tables

#include "mutation_test.moc"
