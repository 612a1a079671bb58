#include <QTest>

#include "core/crowd/random.h"
#include "core/people/engine/edits.h"
#include "tests/core/people/statements.h"
#include "tests/core/timeline/invented_times.h"
#include "tests/support/suite.h"

namespace likeness::people {

/// Years, births and order as one estimate, in one sitting.
class EstimateTest : public QObject {
    Q_OBJECT

    /// Eight people from 0 to 44, who look up to a quarter older or younger, and often share a photo.
    static LabelledAlbum groupPhotos(std::uint64_t seed) {
        crowd::Random random(seed);
        LabelledAlbum album =
            invent({.sizes = std::vector(8, 12), .drift = 0.2, .dimension = 48, .seed = seed});
        for (Face& face : album.faces) {
            const int age = album.labels[face.id].age *= 4;
            face.age = static_cast<float>(
                std::max(0.0, (age + 2) * std::exp(0.4 * (random.unit() + random.unit() - 0.8)) - 2));
        }
        const Births births(album, seed);
        dateSomePaths(album, births, 0.1, seed);
        shareSomePhotos(album, births, 1, seed);
        return album;
    }

private Q_SLOTS:
    void oneSittingNamesAndDatesAndNoTimelineEverRunsBackwards() {
        // One family's errors go together, so the ranges are judged over several.
        constexpr int kSeeds = 8;
        YearScores mean;
        for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
            Sitting sitting(groupPhotos(seed), {.seed = seed});
            const Births births(sitting.album, seed);
            Archivist relative(sitting, births, kEverything);
            for (bool isDone = false; !isDone;) {
                QVERIFY(relative.minutes < 10);
                isDone = relative.sitUntil(relative.minutes + 1);
                for (const Person& whose : sitting.engine.result()->people) {
                    std::vector<int> years;
                    for (const FaceId face : facesOf(whose))
                        if (dateOf(sitting, face).isKnown()) years.push_back(dateOf(sitting, face).best);
                    QVERIFY(std::ranges::is_sorted(years));
                }
            }
            QVERIFY(nameScoresOf(sitting.album, *sitting.engine.result()).right > 0.93);
            const YearScores scores = yearScoresOf(sitting.album, births, *sitting.engine.result());
            QVERIFY(scores.dated > 0.97);
            mean.error += scores.error / kSeeds;
            mean.held += scores.held / kSeeds;
        }
        QVERIFY2(mean.error < 2.6 && mean.held > 0.75,
                 qPrintable(QString("%1 %2").arg(mean.error).arg(mean.held)));
    }

    void aNamedRelativesBirthComesBeforeAStrangers() {
        Sitting sitting(aged({9, 9, 5}));
        sitting.record(recognised(20, "Ada"));
        QCOMPARE(sitting.engine.next(kYears).value().as<BornQuestion>()->name, "Ada");
    }

    void aBirthACenturyOffYieldsToTheDatedPhotosAndIsListed() {
        LabelledAlbum album = aged({8});
        for (int i = 0; i < 6; ++i) album.faces[i].dates.inPath = yearRange(1952 + 3 * i);
        Sitting sitting = grouped(album);
        sitting.apply(stateBirth(person(sitting, 1), yearRange(1850)));
        QVERIFY(std::abs(dateOf(sitting, 8).best - 1973) <= 3);
        QCOMPARE(sitting.engine.result()->contradictions.at(0).kind, Conflict::Kind::UnlikelyBirth);
    }

    void aBirthDecadesLateThrowsOutNoDatedPhoto() {
        LabelledAlbum album = aged({8});
        for (const int i : {2, 4, 6}) album.faces[i].dates.inPath = yearRange(1952 + 3 * i);
        Sitting sitting(album);
        sitting.record(recognised(1, "Ada"));
        sitting.apply(stateBirth(person(sitting, 1), yearRange(1990)));
        QCOMPARE(person(sitting, 1).timeline.size(), 8U);
        QVERIFY(std::abs(dateOf(sitting, 8).best - 1973) <= 3);
        QCOMPARE(sitting.engine.result()->contradictions.at(0).kind, Conflict::Kind::BeforeBirth);
    }

    void cannotTellOfAChildAndAnAdultMovesNoYear() {
        Sitting sitting = grouped(aged({15}));
        sitting.apply(stateBirth(person(sitting, 1), yearRange(1950)));
        const int before = dateOf(sitting, 15).best;
        sitting.record(by("Bo", saidTie(1, 15)));
        QCOMPARE(dateOf(sitting, 15).best, before);
    }

    void aGuestWhoseDatesAreRoughIsStillBelieved() {
        LabelledAlbum album = aged({12});
        album.faces[3].dates.inPath = yearRange(1961);
        Sitting sitting(album);
        for (FaceId face = 5; face <= 12; ++face)
            sitting.record(by("Bo", saidTaken(face, yearRange(1949 + 3 * static_cast<int>(face) +
                                                              (face % 2 == 0 ? 9 : -9)))));
        QVERIFY(sitting.engine.result()->answerers.at(0).isBelieved);
    }

    void aDateACenturyOffMovesNoOtherPhotoAndIsListed() {
        LabelledAlbum album = aged({8});
        for (int i = 0; i < 4; ++i) album.faces[i].dates.inPath = yearRange(1952 + 3 * i);
        Sitting sitting = grouped(album);
        const int before = dateOf(sitting, 8).best;
        sitting.apply(datePhotos({6}, yearRange(1867)));
        QVERIFY(std::abs(dateOf(sitting, 8).best - before) <= 1);
        QCOMPARE(sitting.engine.result()->contradictions.at(0).kind, Conflict::Kind::UnlikelyDate);
    }

    void aGuessedFaceThatDoesNotFitMovesNoYear() {
        LabelledAlbum album = aged({6});
        album.faces[0].dates.inPath = yearRange(1952);
        album.faces[1].dates.inPath = yearRange(1955);
        Sitting without(album);
        album.faces[2].dates.inPath = yearRange(1990);
        Sitting with(album);
        QVERIFY(together(with, 1, 3));
        QVERIFY(std::abs(dateOf(with, 6).best - dateOf(without, 6).best) <= 1);
    }

    void anOpenDateIsStatedAndBoundsTheBestYear() {
        Sitting sitting = grouped(aged({6}));
        sitting.apply(stateBirth(person(sitting, 1), yearRange(1960)));
        const int byLooks = dateOf(sitting, 1).best;
        sitting.apply(datePhotos({1, 6}, DateRange::until(yearRange(1974).to)));
        QCOMPARE(dateOf(sitting, 1).range.text(), "before 1975");
        QVERIFY(dateOf(sitting, 1).isStated() && dateOf(sitting, 1).best == byLooks);
        QVERIFY(dateOf(sitting, 6).best >= 1972 && dateOf(sitting, 6).best <= 1974);
    }

    void whatIsSaidOfAScanHoldsForItsEnhancedCopy() {
        LabelledAlbum album = aged({4});
        album.faces[3].pictureHash = 1;
        Face copy = album.faces[3];
        copy.id = copy.photo = 5;
        album.faces.push_back(copy);
        for (const FaceId face : {4, 5}) {
            Sitting sitting(album);
            sitting.record(recognised(face, "Ada"));
            sitting.record(saidTaken(face, yearRange(1961)));
            sitting.apply(captionPhotos({face}, "At the lake"));
            QCOMPARE(confirmedFaces(*sitting.engine.result()), (std::set<FaceId>{4, 5}));
            QCOMPARE(dateOf(sitting, 9 - face).source, DateSource::Said);
            QCOMPARE(sitting.engine.result()->captions.at(9 - face), "At the lake");

            sitting.album.faces[face - 1].missing = true;
            sitting.engine = Engine({}, sitting.album.faces, sitting.log);
            QVERIFY(confirmedFaces(*sitting.engine.result()).contains(9 - face));
            QCOMPARE(dateOf(sitting, 9 - face).source, DateSource::Said);
            QCOMPARE(person(sitting, face).timeline.back().copyOf, 9 - face);
        }
    }

    void aPhotoWithoutFacesBorrowsFromItsPageAsAnEstimate() {
        Sitting sitting = grouped(aged({2}));
        sitting.engine.setRolls({{{{1, {}, true}, {8}, {2, {}, true}}, true}, {{{9}}, true}});
        sitting.apply(datePhotos({1}, yearRange(1961)));
        const PhotoDate date = sitting.engine.result()->dateOf(8, {});
        QVERIFY(date.source == DateSource::Estimate && date.best == 1961 && date.why.neighbour == 1);
        QVERIFY(!sitting.engine.result()->dateOf(9, {}).isKnown());
    }

    void aGuestWhoDatesAtRandomDatesNothing() {
        Sitting sitting = grouped(aged({8, 8}));
        for (const FaceId face : {1, 9}) sitting.apply(stateBirth(person(sitting, face), yearRange(1950)));
        crowd::Random random(1);
        for (FaceId face = 1; face <= 16; ++face) {
            sitting.record(by("Eli", saidTaken(face, yearRange(1900 + random.below(120)))));
            sitting.engine.result();
        }
        for (FaceId face = 1; face <= 16; ++face) QVERIFY(!dateOf(sitting, face).isStated());
    }

    void anOrderAgainstTwoDatesNamesWhoSaidIt() {
        Sitting sitting = grouped(aged({3}));
        sitting.record(by("Bo", saidNewer(2, 3)));
        sitting.apply(datePhotos({2}, yearRange(1960)));
        sitting.apply(datePhotos({3}, yearRange(1963)));
        const Conflict conflict = sitting.engine.result()->contradictions.at(0);
        QCOMPARE(conflict.kind, Conflict::Kind::WrongOrder);
        QVERIFY(std::ranges::is_permutation(conflict.said, std::span(sitting.log).last(3)));
        QCOMPARE(conflict.said.front().answerer, "Bo");
    }
};

LIKENESS_TEST(EstimateTest)

}  // namespace likeness::people

#include "estimate_test.moc"
