#include <QTest>

#include "core/crowd/random.h"
#include "core/people/engine/edits.h"
#include "tests/core/people/statements.h"
#include "tests/core/timeline/invented_times.h"
#include "tests/support/suite.h"

namespace likeness::people {

class YearsTest : public QObject {
    Q_OBJECT

    static bool isEstimateOf(const PhotoDate& date, int year, int widest) {
        return date.source == DateSource::Estimate && date.from() <= year && year <= date.to() &&
               date.to() - date.from() <= widest;
    }
    static std::vector<Conflict::Kind> contradictions(Sitting& sitting) {
        std::vector<Conflict::Kind> kinds;
        for (const Conflict& each : sitting.engine.result()->contradictions) kinds.push_back(each.kind);
        return kinds;
    }

private Q_SLOTS:
    void aBirthYearDatesEveryPhotoAsAnEstimate() {
        Sitting sitting = grouped(aged({5}));
        QVERIFY(!dateOf(sitting, 1).isKnown());
        sitting.apply(stateBirth(person(sitting, 1), yearRange(1970)));
        const Person ada = person(sitting, 1);
        QCOMPARE(ada.born, yearRange(1970));
        for (const Moment& moment : ada.timeline) {
            const PhotoDate date = dateOf(sitting, moment.face);
            QVERIFY(isEstimateOf(date, 1970 + sitting.album.labels[moment.face].age, 11));
            QCOMPARE(date.why.looks, moment.face);
            QVERIFY(!ada.ageAt(moment, date)->isExact);
        }
        sitting.apply(stateBirth(ada, std::nullopt));
        QVERIFY(!dateOf(sitting, 1).isKnown());
    }

    void aGroupPhotoCarriesAYearFromOneTimelineToAnother() {
        LabelledAlbum album = aged({3, 3, 3});
        album.faces[3].photo = 3;  // Ada at 8, with Bo at 2
        album.faces[6].photo = 5;  // Bo at 5, with Cy at 2
        Sitting sitting = grouped(album);
        sitting.apply(stateBirth(person(sitting, 1), yearRange(1950)));
        QVERIFY(isEstimateOf(dateOf(sitting, 6), 1964, 12));
        QVERIFY(isEstimateOf(dateOf(sitting, 9), 1967, 14));
        QVERIFY(!person(sitting, 4).born);

        const PhotoDate byLooks = dateOf(sitting, 6);
        sitting.apply(stateAge(3, 12));
        QVERIFY(isEstimateOf(dateOf(sitting, 3), 1962, 2));
        QCOMPARE(dateOf(sitting, 3).why.statedAge, 3);
        QVERIFY(dateOf(sitting, 6).best >= byLooks.best + 3);
    }

    void aChildDatesAnAdultsPhotoMoreClosely() {
        LabelledAlbum album = aged({2, 2});
        album.faces[0].age = 40;
        Sitting apart = grouped(album);
        album.faces[2].photo = 1;
        Sitting together = grouped(album);
        for (Sitting* sitting : {&apart, &together}) {
            sitting->apply(stateBirth(person(*sitting, 1), yearRange(1930)));
            sitting->apply(stateBirth(person(*sitting, 3), yearRange(1970)));
        }
        QVERIFY(!isEstimateOf(dateOf(apart, 1), 1972, 10));
        QVERIFY(isEstimateOf(dateOf(together, 1), 1972, 4));
        QCOMPARE(dateOf(together, 1).why.people, 2);
    }

    void knownYearsCalibrateTheAgeModel() {
        LabelledAlbum album = aged(std::vector(7, 6));
        for (Face& face : album.faces) {
            face.age = 1.4F * (*face.age + 2) - 2;
            if (face.id > 6) face.dates.inPath = yearRange(1950 + album.labels[face.id].age);
        }
        Sitting sitting = grouped(album);
        sitting.apply(stateBirth(person(sitting, 1), yearRange(1950)));
        QVERIFY(dateOf(sitting, 5).best >= 1968);
        for (FaceId face = 7; face < 42; face += 6)
            sitting.apply(stateBirth(person(sitting, face), yearRange(1950)));
        QVERIFY(std::abs(dateOf(sitting, 5).best - 1964) <= 1);
    }

    void datesInNamesOrderPhotosUnaskedAndYieldToAnswers() {
        LabelledAlbum album = aged({3});
        for (Face& face : album.faces) face.dates.inPath = yearRange(1977 + 3 * static_cast<int>(face.id));
        Sitting sitting = grouped(album);
        QVERIFY(person(sitting, 1).latestConfirmed);
        QVERIFY(!sitting.engine.next(kOrder) &&
                !sitting.engine.next({.goal = Goal::Years, .kinds = {"greater", "when"}}));
        QCOMPARE(dateOf(sitting, 3).source, DateSource::Path);
        for (const FaceId newer : {1, 2}) sitting.record(saidNewer(newer, 3));
        QCOMPARE(facesOf(person(sitting, 1)), (Ids{3, 1, 2}));
        QVERIFY(!dateOf(sitting, 3).isStated() && dateOf(sitting, 1).isStated());
    }

    void aCaptionsYearOutweighsLooksUnlessItCannotBe() {
        LabelledAlbum album = aged({8});
        album.faces[6].dates.inCaption = yearRange(1964);  // she looks 20
        album.faces[1].dates.inCaption = yearRange(1912);  // "on the Titanic's quay"
        Sitting sitting = grouped(album);
        QCOMPARE(dateOf(sitting, 7).best, 1964);
        sitting.apply(stateBirth(person(sitting, 1), yearRange(1950)));
        QVERIFY(isEstimateOf(dateOf(sitting, 7), 1964, 0));
        QCOMPARE(dateOf(sitting, 7).why.written, Grounds::Written::Caption);
        QVERIFY(isEstimateOf(dateOf(sitting, 2), 1955, 11));
        QVERIFY(contradictions(sitting).empty());
    }

    void aCaptionsYearDatesThePersonsOtherPhotos() {
        LabelledAlbum album = aged({4});
        album.faces[1].dates.inCaption = yearRange(1934);
        Sitting sitting = grouped(album);
        QVERIFY(isEstimateOf(dateOf(sitting, 4), 1940, 16));
    }

    void agesLeanToOneSideOfADisputeAndStateNothing() {
        LabelledAlbum album = aged({3});
        for (Face& face : album.faces)
            face.dates = {.captured = DateRange::at(45 * kYear + 86400 * face.id),
                          .dispute = {{1, yearRange(1962)}}};
        Sitting sitting = grouped(album);
        QVERIFY(!dateOf(sitting, 2).isKnown());
        for (const auto& [born, year] : {std::pair(1956, 1962), std::pair(2009, 2015)}) {
            sitting.apply(stateBirth(person(sitting, 1), yearRange(born)));
            QVERIFY(isEstimateOf(dateOf(sitting, 2), year, 0));
        }
    }

    void aDisputeThatSomebodyCannotSettleIsNotPutToThemAgain() {
        LabelledAlbum album = aged(std::vector(9, 1));
        for (Face& face : album.faces)
            face.dates = {.captured = DateRange::at(45 * kYear), .dispute = {{1, yearRange(1962)}}};
        Sitting sitting(album);
        const Aim aim{.goal = Goal::Everything, .kinds = {"when"}};
        const std::optional<Question> question = sitting.engine.next(aim);
        QVERIFY(question && question->as<WhenQuestion>()->disputed.size() == 2);
        sitting.apply(question->stepFor(Choice::Unsure));
        const std::optional<Question> next = sitting.engine.next(aim);
        QVERIFY(!next || next->as<WhenQuestion>()->disputed.empty());
    }

    void aFolderNamedForTheDayOfScanningIsFoundOut() {
        LabelledAlbum album = aged({8, 8});
        for (Face& face : album.faces) face.dates.inPath = DateRange::ofDay(2015, 3, 4);
        Sitting sitting = grouped(album);
        sitting.answerUntil(2, kOrder);
        for (const Face& face : album.faces) QVERIFY(!dateOf(sitting, face.id).isKnown());
    }

    void aGuestsDateGoesByTheirNameUntilTheOwnerGivesAnother() {
        Sitting sitting = grouped(aged({3}));
        sitting.apply({{Dating{{1}, yearRange(1975), false, 1}, Origin::Letter, "Hilde"}});
        QCOMPARE(sitting.engine.result()->datedBy.at(1), "Hilde");
        sitting.apply(datePhotos({1}, yearRange(1976)));
        QVERIFY(sitting.engine.result()->datedBy.empty());
    }

    void aDecadeIsStatedAndItsBestYearGuessed() {
        Sitting sitting = grouped(aged({3}));
        sitting.apply(stateBirth(person(sitting, 1), yearRange(1969)));
        sitting.apply(datePhotos({1, 2, 3}, DateRange::ofYears(1970, 1979)));
        QCOMPARE(dateOf(sitting, 1).source, DateSource::Said);
        QCOMPARE(dateOf(sitting, 1).range.text(), "1970s");
        QVERIFY(dateOf(sitting, 1).best <= 1972 && dateOf(sitting, 3).best >= 1976);
        QVERIFY(!person(sitting, 1).latestConfirmed);
    }

    void aGivenDateReplacesAScannersUntilItIsTakenBack() {
        Sitting sitting = grouped(dated({2}));
        sitting.apply(datePhotos({1, 99}, yearRange(1975)));
        QVERIFY(dateOf(sitting, 1).captureRefuted);
        QCOMPARE(dateOf(sitting, 1).best, 1975);
        QCOMPARE(sitting.engine.result()->dateOf(99, {}).best, 1975);
        sitting.apply(rejectDates({1}));
        QVERIFY(dateOf(sitting, 1).captureRefuted && !dateOf(sitting, 1).isStated());
        sitting.apply(forgetDates({1, 99}));
        QCOMPARE(dateOf(sitting, 1), PhotoDate::of(sitting.album.faces[0].dates));
        QVERIFY(!sitting.engine.result()->dateOf(99, {}).isKnown());
    }

    void aGuestsDateReplacesNobodyElsesAndTheDisagreementIsListed() {
        using enum Conflict::Kind;
        Sitting sitting = grouped(aged({4}));

        sitting.record(by("Ada", saidTaken(1, DateRange::ofYears(1970, 1979))));
        sitting.record(by("Bo", saidTaken(1, yearRange(1975))));
        QCOMPARE(dateOf(sitting, 1).range, yearRange(1975));
        QVERIFY(contradictions(sitting).empty());
        sitting.record(by("Cy", saidTaken(1, yearRange(1990))));
        QCOMPARE(dateOf(sitting, 1).range, yearRange(1975));
        const std::vector<Statement> said = sitting.engine.result()->contradictions.at(0).said;
        QCOMPARE(said.at(0).answerer + said.at(1).answerer, "BoCy");
        sitting.apply(datePhotos({1}, yearRange(1976)));
        QVERIFY(contradictions(sitting).empty());
        sitting.record(by("Di", saidTaken(1, yearRange(1950))));
        QCOMPARE(dateOf(sitting, 1).range, yearRange(1976));

        sitting.apply(stateBirth(person(sitting, 1), yearRange(1970)));
        const FaceId anchor = person(sitting, 1).anchor;
        sitting.record(by("Ada", saidBorn(anchor, yearRange(1960))));
        sitting.record(by("Bo", saidBorn(anchor % 4 + 1, yearRange(1961))));
        QCOMPARE(person(sitting, 1).born, yearRange(1970));
        QCOMPARE(contradictions(sitting), (std::vector{TwoBirths, TwoBirths, TwoDates}));
        sitting.apply(stateBirth(person(sitting, 1), yearRange(1970)));
        QCOMPARE(contradictions(sitting), std::vector{TwoDates});
    }

    void contradictionsAreListed() {
        using enum Conflict::Kind;
        Sitting sitting = grouped(aged({4}));
        sitting.apply(stateBirth(person(sitting, 1), yearRange(1970)));
        sitting.apply(stateDeath(person(sitting, 1), yearRange(1990)));
        sitting.apply(datePhotos({1}, yearRange(1969)));
        sitting.apply(datePhotos({2}, yearRange(1975)));
        sitting.apply(datePhotos({4}, yearRange(1991)));
        sitting.apply(stateAge(2, 9));
        sitting.record(saidNewer(2, 4));
        QCOMPARE(contradictions(sitting), (std::vector{BeforeBirth, AfterDeath, WrongAge, WrongOrder}));
        QCOMPARE(dateOf(sitting, 4).best, 1991);

        sitting.record(by("Bo", saidBorn(person(sitting, 1).anchor % 4 + 1, yearRange(1950))));
        QCOMPARE(contradictions(sitting).back(), TwoBirths);
        sitting.apply(stateBirth(person(sitting, 1), yearRange(1966)));
        QCOMPARE(contradictions(sitting), (std::vector{AfterDeath, WrongOrder}));
    }

    void withoutAgesOnlyWhatIsKnownDatesAPhoto() {
        Sitting sitting = grouped(invent({.sizes = {3}}));
        sitting.apply(datePhotos({2}, yearRange(2001)));
        sitting.record(saidNewer(2, 1));
        QVERIFY(!dateOf(sitting, 1).isKnown());
        QCOMPARE(dateOf(sitting, 1).why.beforeYear, 2001);
        sitting.apply(stateBirth(person(sitting, 1), yearRange(1990)));
        QCOMPARE(dateOf(sitting, 1).range, DateRange::ofYears(1990, 2001));
        sitting.apply(stateAge(3, 20));
        QCOMPARE(dateOf(sitting, 3).range, DateRange::ofYears(2010, 2011));
    }

    void aShoeboxIsDatedWithHonestRanges_data() {
        QTest::addColumn<int>("people");
        QTest::addColumn<int>("photos");
        QTest::newRow("short timelines") << 10 << 12;
        QTest::newRow("long timelines") << 2 << 90;
    }
    void aShoeboxIsDatedWithHonestRanges() {
        QFETCH(int, people);
        QFETCH(int, photos);
        crowd::Random random(5);
        LabelledAlbum album = invent({.sizes = std::vector(people, photos)});
        for (Face& face : album.faces) {
            const int age = album.labels[face.id].age = 45 * album.labels[face.id].age / photos;
            face.age = static_cast<float>(
                std::max(0.0, (age + 2) * std::exp(0.5 * (random.unit() + random.unit() - 0.8)) - 2));
        }
        const Births births(album, 1);
        dateSomePaths(album, births, 0.1, 1);
        Sitting sitting = grouped(album);
        const double errorAtFirst = yearScoresOf(album, births, *sitting.engine.result()).error;
        Archivist(sitting, births, kYears).sitUntil(people * photos / 20.0);
        const YearScores scores = yearScoresOf(album, births, *sitting.engine.result());
        QCOMPARE(scores.dated, 1.0);
        QVERIFY(scores.error < 0.9 * errorAtFirst);
        QVERIFY(scores.held > 0.75 && scores.width < 4 * scores.error);
    }

    void aBirthIsAskedFirstAndOnce() {
        Sitting sitting = grouped(aged({6}));
        const Question question = *sitting.engine.next(kYears);
        QCOMPARE(question.as<BornQuestion>()->name, "Person 0");
        QVERIFY(question.secondsLeft >= question.seconds() && !question.isOptional);
        QVERIFY_THROWS_EXCEPTION(UnfitAnswer, question.stepFor(Choice::Yes));
        sitting.apply(question.stepFor(Choice::Unsure));
        QVERIFY(sitting.engine.next(kYears)->as<WhenQuestion>());
    }

    void aCaptionIsTheLastThatWasGiven() {
        Sitting sitting(aged({2}));
        sitting.apply(captionPhotos({1, 2}, "At the lake"));
        sitting.apply(captionPhotos({2}, ""));
        QCOMPARE(sitting.engine.result()->captions,
                 (std::map<PhotoId, std::string>{{1, "At the lake"}, {2, ""}}));
    }
};
LIKENESS_TEST(YearsTest)

}  // namespace likeness::people

#include "years_test.moc"
