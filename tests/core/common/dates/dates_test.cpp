#include <QTest>

#include <map>

#include "core/common/dates/date_parser.h"
#include "core/common/dates/grammar.h"
#include "core/common/dates/in_words.h"
#include "core/common/dates/recollection.h"
#include "core/crowd/random.h"
#include "tests/support/suite.h"

namespace likeness::dates {

class DatesTest : public QObject {
    Q_OBJECT

    /// The date's text, or the cause of its refusal.
    static QString outcomeOf(const QString& typed) {
        try {
            return QString::fromStdString(parseDate(typed.toStdString()).text());
        } catch (const UnreadableDate& error) {
            return error.what();
        }
    }

    static void expect(const std::map<QString, QStringList>& spellings, bool isCause = false) {
        QStringList wrong;
        for (const auto& [meant, typed] : spellings)
            for (const QString& text : typed)
                if (isCause ? !outcomeOf(text).contains(meant) : outcomeOf(text) != meant)
                    wrong << text + " gave " + outcomeOf(text);
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join("; ")));
    }

private Q_SLOTS:
    void aDateIsReadAsPeopleTypeIt() {
        expect(
            {{"1975", {"1975", " 1975 ", "in 1975", "Summer 1975", "late 1975"}},
             {"1975-06",
              {"June 1975", "jun. 1975", "1975-06", "1975/6", "06/1975", "1975 JUNE", "1975-06-00"}},
             {"1975-06-10",
              {"1975-06-10", "1975:06:10", "10 June 1975", "June 10th, 1975", "the 10th of June 1975",
               "10-Jun-1975", "June the 10th 1975", "1975 June 10", "19750610", "1975 6 10", "10jun1975"}},
             {"1975-06-25", {"25/6/1975", "6/25/1975", "25.06.1975"}},
             {"1975-06-06", {"6/6/1975"}},
             {"1970s", {"1970s", "the 1970’s", "1970-1979"}},
             {"1976-1979", {"late 1970s"}},
             {"1970-1976", {"early to mid 1970s", "early-mid 1970s"}},
             {"1960-1979", {"1960s-70s", "1960s to 1970s", "1960-70s"}},
             {"1972-1976", {"1972-1976", "1972 – 1976", "1972 to 1976", "between 1972 and 1976", "1972-76"}},
             {"1999-2000", {"1999-00", "1999/2000"}},
             {"1975-06 to 1975-08",
              {"June to August 1975", "June-August 1975", "June 1975 - August 1975", "1975-06 - 1975-08"}},
             {"1975-06-10 to 1975-06-12", {"10-12 June 1975", "10 June to 12 June 1975"}},
             {"about 1975",
              {"about 1975", "c. 1975", "ca 1975", "~1975", "1975?", "circa 1975", "1975ish", "1975 or so"}},
             {"1896-02-29", {"29 February 1896"}}});
    }

    void otherLanguagesAreRead() {
        expect(
            {{"1968-06",
              {"Juni 1968", "juin 1968", "junio de 1968", "giugno 1968", "junho de 1968", "1968年6月"}},
             {"1968-02-01",
              {"1. Februar 1968", "le 1er février 1968", "1 fevrier 1968", "1 FÉVR. 1968",
               "1 fe\u0301vrier 1968", "el 1 de febrero de 1968", "1º febbraio 1968"}},
             {"1968-09", {"sep 1968", "Sept. 1968", "septiembre de 1968"}},
             {"1970s", {"1970er Jahre", "les années 1970", "década de 1970", "anni 1970", "1970-talet"}},
             {"1970-1973", {"Anfang der 1970er", "début des années 1970", "a principios de los años 1970"}},
             {"1972-1976",
              {"von 1972 bis 1976", "de 1972 à 1976", "entre 1972 y 1976", "desde 1972 hasta 1976"}},
             {"about 1975", {"um 1975", "vers 1975", "hacia 1975", "alrededor de 1975", "omkring 1975"}}});
    }

    void aDateMayBeOpenAtOneEnd() {
        expect(
            {{"before 1975",
              {"before 1975", "pre-1975", "<1975", "in or before 1974", "until 1974", "1974 or earlier",
               "1974 or before", "no later than 1974", "vor 1975", "avant 1975", "jusqu’en 1974",
               "antes de 1975", "prima del 1975", "voor 1975", "före 1975", "before summer 1974",
               "before January 1975"}},
             {"after 1975",
              {"after 1975", "since 1976", "1976+", "1976 or later", "from 1976 onwards", "not before 1976",
               "nach 1975", "après 1975", "después de 1975", "à partir de 1976", "after Christmas 1976"}},
             {"before 1970", {"before the 1970s"}},
             {"before 1975-06", {"before June 1975"}},
             {"after 1975-06-10", {"after 10 June 1975", "after the 10th of June 1975"}},
             {"before about 1975", {"before c. 1975"}},
             {"1973-1975", {"after 1972 and before 1976"}}});
        const DateRange before = parseDate("before about 1975");
        QVERIFY(!before.hasStart() && before.hasEnd() && before.middle() == before.to &&
                before.years() > 1000);
        QCOMPARE(before.widest(), parseDate("until 1976"));
        const DateRange after = parseDate("after about 1975");
        QVERIFY(after.hasStart() && !after.hasEnd() && after.middle() == after.from);
        QCOMPARE(after.widest(), parseDate("since 1974"));
    }

    void otherWordsMayStandAroundADate() {
        expect({{"1975",
                 {"Christmas 1975", "Weihnachten 1975", "1975, at the wedding", "Ada's 5th birthday 1975",
                  "before the wedding, 1975", "1975 after the wedding"}},
                {"1975-06", {"Ada's wedding, June 1975", "06/1975 at the lake"}},
                {"about 1975",
                 {"at the lake, about 1975", "probably at the lake 1975", "1975, at home, maybe"}}});
    }

    void aRecollectionGivesWhatIsSafe() {
        const std::map<QString, QStringList> meant{
            {"1975",
             {"Christmas 1975", "Noël 1975", "Christmas '75", "in ’75", "été 75", "c’était en 1975",
              "Navidad de 1975", "1975 à Paris"}},
            {"1968-05-03", {"3.5.1968", "3.5.68", "am 03. 05. 1968 in Tölz"}},
            {"1968-06", {"junio de 1968", "im Juni 1968", "junio del 68"}},
            {"about 1961",
             {"1961 I think", "ich glaube 1961", "peut-être 1961", "1961, creo", "tal vez en 1961"}},
            {"1960s",
             {"the 60s", "in the sixties", "in den Sechzigern", "die 60er Jahre", "les années soixante",
              "años 60"}},
            {"1970-1973", {"early seventies", "début des années soixante-dix"}},
            {"",
             {"in her 80s", "in her eighties", "before the war in 1939", "not 1975", "1950 1960", "10/6/1975",
              "2975", "June 25", "62", "1234"}}};
        for (const auto& [text, spellings] : meant)
            for (const QString& words : spellings) {
                const std::optional<DateRange> date = recollectedDate(words);
                QCOMPARE(words + ": " + (date ? date->text().c_str() : ""), words + ": " + text);
            }
    }

    void aRefusalNamesTheCause() {
        expect({{"10 Jun 1975 or 6 Oct 1975", {"10/6/1975", "wedding 10/6/1975"}},
                {"February 2001 or 2001 to 2002", {"2001/02"}},
                {"century", {"70s", "années 70", "die 70er"}},
                {"four digits", {"June 75"}},
                {"no day 29", {"29 February 1975"}},
                {"no month 13", {"1975-13-01"}},
                {"earlier date", {"1976-1972"}},
                {"future", {"2975", "before 2975", "after 2975"}},
                {"too early", {"0975", "before 1700"}},
                {"more than one", {"1975 1976", "after 1976 and before 1972"}},
                {"other words",
                 {"not 1975", "before the war in 1939", "Box 3 1975", "1972 to 76", "1975 until the war",
                  "May, June 1975", "June 10-25, 1975"}},
                {"not a date", {"", "19755555555555555", "soon", "unknown"}}},
               true);
    }

    void aDateIsWordedForPeople() {
        for (const char* words :
             {"10 Jun 1975", "June 1975", "1975", "1970s", "1972 to 1976", "c. 1975",
              "June 1975 to August 1975", "before 1975", "after June 1975", "before c. 1975"})
            QCOMPARE(inWords(parseDate(words)), words);
        QCOMPARE(inWords(DateRange::at(DateRange::ofDay(1965, 1, 1).from + 3600)), "1 Jan 1965");
    }

    void everyRangeIsStoredWithoutLoss() {
        crowd::Random random(1);
        const auto any = [&] {
            const int month = random.chance(0.3) ? 0 : 1 + random.below(12);
            const int year = random.chance(0.5) ? 1701 + random.below(400) : 1998 + random.below(14);
            return *DateRange::of(year, month, month == 0 || random.chance(0.5) ? 0 : 1 + random.below(28));
        };
        for (int turn = 0; turn < 2000; ++turn) {
            const DateRange one = any();
            const DateRange other = any();
            for (DateRange range : {one, DateRange::until(one.to), DateRange::since(one.from),
                                    DateRange{std::min(one.from, other.from), std::max(one.to, other.to)}}) {
                range.approximate = random.chance(0.3);
                QVERIFY2(storedDate(range.text()) == range, range.text().c_str());
            }
        }
    }

    void whateverIsReadIsStoredWithoutLoss() {
        const QStringList parts =
            QString(
                "1975|1980|1900|1700|9999|6|31|00|June|Feb|-|/| |,|to|s|about|late|before|"
                "since|or later|années|lake")
                .split('|');
        crowd::Random random(1);
        int read = 0;
        for (int turn = 0; turn < 10000; ++turn) {
            QString text;
            for (int count = 1 + random.below(6); count > 0; --count)
                text += parts[random.below(int(parts.size()))] + (random.chance(0.7) ? " " : "");
            for (const FoundDate& found : findDates(tokensOf(text), Reading::Name))
                QVERIFY2(found.range.from <= found.range.to, qPrintable(text));
            const std::optional<DateRange> date = storedDate(text.toStdString());
            if (!date || isInFuture(*date)) continue;
            ++read;
            QVERIFY2(date->from <= date->to && storedDate(date->text()) == date, qPrintable(text));
        }
        QVERIFY(read > 500);
    }
};
LIKENESS_TEST(DatesTest)

}  // namespace likeness::dates

#include "dates_test.moc"
