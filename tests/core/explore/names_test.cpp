#include <QTemporaryDir>
#include <QTest>

#include "core/common/io/failure.h"
#include "core/explore/files/group_file.h"
#include "core/explore/places/spelling.h"
#include "core/explore/places/typed_places.h"
#include "core/explore/places/world.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::explore {

class NamesTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const tables::PointSource> open(const QByteArray& content) {
        return tables::openPointSource(test::writeFile(folder_.filePath("table"), content));
    }
    /// Each member's name and rounded latitude, or else the message.
    static QString membersOf(const DataFile& data, const tables::PointSource& query) try {
        const OtherColumns others(data.source, data.columns, data.labelColumn);
        const Group group = readGroup(query, data, {data.points, data.labels, others, true});
        QStringList members;
        for (const QString& label : group.labels)
            members << label + ' ' + QString::number(qRound(group.points[members.size()][1]));
        return members.join("; ");
    } catch (const io::Failure& failure) {
        return failure.what();
    }

    QTemporaryDir folder_;

private Q_SLOTS:
    void aCountryIsNeverIgnored() {
        for (const QByteArray& towns :
             {QByteArray("name,lat,lon,country\nBruges,44.88,-0.61,FR\nBrugge,51.21,3.22,BE\n"),
              QByteArray("name,lat,lon,country\nBruges,44.88,-0.61,France\n"),
              QByteArray("name,lat,lon\nBruges,44.88,-0.61\n")}) {
            const DataFile data = readData(open(towns));
            for (const char* query :
                 {"City,Country\nBruges,Belgium\n", "Bruges,Belgium\n", "Land;Ort\nBelgien;Bruges\n",
                  "city\n\"Bruges, BEL\"\n", "Bruges (be)\n"})
                QCOMPARE(membersOf(data, *open(query)), "Brugge 51");
            QCOMPARE(membersOf(data, *open("city,country\nBruges,France\n")), "Bruges 45");
            for (const char* query : {"city,country\nBruges,Spain\n", "city,country\nBruges,Belguim\n"})
                QVERIFY(membersOf(data, *open(query)).contains("there is no place called “Bruges, "));
        }
    }

    void aBareNameMeansTheTownThatIsTenTimesAsLarge() {
        const DataFile world = readData(worldTowns());
        QCOMPARE(membersOf(world, *typedPlaces("London, New York, Bengaluru, Cologne, Washington, DC")),
                 "London 52; New York City 41; Bangalore 13; Köln 51; Washington, D.C. 39");
        QVERIFY(
            membersOf(world, *typedPlaces("Cambridge")).contains("Cambridge, Massachusetts, United States"));
        QCOMPARE(membersOf(world, *typedPlaces("Cambridge, UK, Paris, TX, London, Ontario, Canada")),
                 "Cambridge 52; Paris 34; London 43");

        QCOMPARE(membersOf(world, *typedPlaces("Rome, Москва, st. petersburg, Russia")),
                 "Rome 42; Moscow 56; Saint Petersburg 60");

        const DataFile both = readData(open("name,lat,lon\nMunich,48.67,-98.83\nMünchen,48.14,11.58\n"));
        QCOMPARE(membersOf(both, *typedPlaces("Munich")), "München 48");
        const DataFile own = readData(open("name,lat,lon\nParis,33.66,-95.56\nDallas,32.78,-96.81\n"));
        QCOMPARE(membersOf(own, *typedPlaces("Paris")), "Paris 34");
    }

    void allUnknownNamesAreReportedWithNearMatches() {
        const QString message =
            membersOf(readData(worldTowns()), *open("city\nLodnon\nRome\nAmsterdm\nQqqqq\n"));
        for (const char* part :
             {"line 2: there is no place called “Lodnon”. Is it one of these?\n  London, England",
              "Amsterdam, North Holland", "line 5: there is no place called “Qqqqq”."})
            QVERIFY2(message.contains(part), qPrintable(message));
        QCOMPARE(typosBetween(u"kitten", u"sitting", 9), 3);
    }

    void typedTextHasPlacesCountriesAndWeights() {
        const auto typed = typedPlaces(
            "London 14, Bruges, Belgium; Paris, Berlin, 2.5\nRome\tItaly\t3\n\nFrankfurt (Oder, DE)");
        QStringList entries;
        for (std::size_t row = 0; row < typed->rowCount; ++row)
            entries << typed->text(row, 0) + '=' + typed->text(row, 1);
        QCOMPARE(entries, (QStringList{"London=14", "Bruges, Belgium=1", "Paris=1", "Berlin=2.5",
                                       "Rome, Italy=3", "Frankfurt (Oder, DE)=1"}));
        QCOMPARE(typedPlaces("Balzers, Ruggell")->rowCount, 2U);
        QCOMPARE(typedPlaces("Amsterdam; New York, Seattle, Washington, Monterey, Mexico")->rowCount, 4U);
        QCOMPARE(typedPlaces("London,14,Rome,3")->text(1, 1), "3");
        for (const char* bad : {" , ", "14, London", "Amsterdam, New York"})
            QVERIFY_THROWS_EXCEPTION(io::Failure, typedPlaces(bad));
        const QString beyondAnyNumber = "Oslo, Rome " + QString(400, u'9');
        QVERIFY(membersOf(readData(worldTowns()), *typedPlaces(beyondAnyNumber)).contains("weight"));
    }
};
LIKENESS_TEST(NamesTest)

}  // namespace likeness::explore

#include "names_test.moc"
