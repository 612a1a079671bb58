#include <QTest>

#include "core/common/dates/date_parser.h"
#include "core/crowd/random.h"
#include "core/people/values/timeline.h"
#include "tests/support/suite.h"

namespace likeness::people {

class DateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDateIsReadAsPeopleTypeIt() {
        const std::map<std::string, std::vector<std::string>> spellings{
            {"1975", {"1975", " 1975 ", "in 1975", "Summer 1975"}},
            {"1975-06", {"June 1975", "jun. 1975", "1975-06", "1975/6", "06/1975", "1975 JUNE"}},
            {"1975-06-10",
             {"1975-06-10", "1975:06:10", "10 June 1975", "June 10th, 1975", "the 10th of June 1975",
              "10-Jun-1975"}},
            {"1975-06-25", {"25/6/1975", "6/25/1975", "25.06.1975"}},
            {"1975-06-06", {"6/6/1975"}},
            {"1970s", {"1970s", "the 1970’s", "1970-1979"}},
            {"1976-1979", {"late 1970s"}},
            {"1972-1976", {"1972-1976", "1972 – 1976", "1972 to 1976", "between 1972 and 1976", "1972-76"}},
            {"1999-2000", {"1999-00", "1999/2000"}},
            {"1975-06 to 1975-08",
             {"June to August 1975", "June-August 1975", "June 1975 - August 1975", "1975-06 - 1975-08"}},
            {"about 1975", {"about 1975", "c. 1975", "ca 1975", "~1975", "1975?", "circa 1975", "1975ish"}},
            {"1896-02-29", {"29 February 1896"}}};
        for (const auto& [meant, typed] : spellings)
            for (const std::string& text : typed) QVERIFY2(parseDate(text).text() == meant, text.c_str());
    }

    void aRefusalNamesTheCause() {
        const std::map<std::string, QString> causes{{"10/6/1975", "10 June 1975 or 6 October 1975"},
                                                    {"2001/02", "February 2001 or 2001-2002"},
                                                    {"70s", "century"},
                                                    {"June 75", "four digits"},
                                                    {"29 February 1975", "no day 29"},
                                                    {"1975-13-01", "no month 13"},
                                                    {"1976-1972", "earlier date"},
                                                    {"before 1975", "both ends"},
                                                    {"2975", "future"},
                                                    {"0975", "too early"},
                                                    {"", "not a date"},
                                                    {"19755555555555555", "not a date"},
                                                    {"1975 1976", "not a date"},
                                                    {"soon", "not a date"}};
        for (const auto& [typed, cause] : causes) {
            QString message;
            try {
                parseDate(typed);
            } catch (const UnfitAnswer& error) {
                message = error.what();
            }
            QVERIFY2(message.contains(cause), (typed + ": " + message.toStdString()).c_str());
        }
    }

    void whateverIsReadIsStoredWithoutLoss() {
        const std::vector<std::string> parts{"1975", "1980", "1900", "6", "31", "00", "June",  "Feb",
                                             "-",    "/",    " ",    " ", "to", "s",  "about", "late"};
        crowd::Random random(1);
        int read = 0;
        for (int turn = 0; turn < 5000; ++turn) {
            std::string text;
            for (int count = 1 + random.below(5); count > 0; --count)
                text += parts[random.below(16)] + (random.chance(0.5) ? " " : "");
            const std::optional<DateRange> date = storedDate(text);
            if (!date) continue;
            ++read;
            QVERIFY2(date->from <= date->to && storedDate(date->text()) == date, text.c_str());
        }
        QVERIFY(read > 300);
    }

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
