#include <QTest>

#include "core/common/dates/date_parser.h"
#include "core/crowd/random.h"
#include "core/people/values/result.h"
#include "tests/support/suite.h"

namespace likeness::people {

class DateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:

    void anAgeIsExactOnlyWhereBothDatesSettleIt() {
        Lifetime life{.timeline = {}, .born = DateRange::ofDay(1969, 6, 10)};
        const auto ageOn = [&](const DateRange& taken) { return life.ageAt({}, PhotoDate::of({taken})); };
        QCOMPARE(ageOn(DateRange::ofDay(1975, 6, 9)), (Age{5, true}));
        QCOMPARE(ageOn(DateRange::ofDay(1975, 6, 10)), (Age{6, true}));
        QCOMPARE(ageOn(DateRange::ofYears(1975, 1975)), (Age{6, false}));
        QCOMPARE(ageOn(DateRange::ofYears(1968, 1968)), std::nullopt);
    }

    void aPathsEarlierYearShowsTheMetadataToBeAScanners() {
        const DateRange christmas = DateRange::ofYears(1984, 1984);
        QCOMPARE(PhotoDate::of({DateRange::ofDay(1985, 1, 2), christmas}).source, DateSource::Metadata);
        QCOMPARE(PhotoDate::of({DateRange::ofDay(2015, 3, 4), DateRange::ofYears(2010, 2010)}).best, 2015);
        const PhotoDate scan = PhotoDate::of({DateRange::ofDay(2015, 3, 4), christmas});
        QVERIFY(scan.best == 1984 && scan.captureRefuted);
    }
};
LIKENESS_TEST(DateTest)

}  // namespace likeness::people

#include "date_test.moc"
