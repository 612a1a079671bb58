#include <QTest>

#include "core/crowd/random.h"
#include "core/people/engine/edits.h"
#include "tests/core/people/statements.h"
#include "tests/core/timeline/invented_times.h"
#include "tests/support/suite.h"

namespace likeness::people {

class DragTest : public QObject {
    Q_OBJECT

    static Ids confirmedIn(const Person& whose) {
        Ids faces;
        for (const Moment& moment : whose.timeline)
            if (moment.confirmedAfterPrevious) faces.push_back(moment.face);
        return faces;
    }

    /// By brute force: whether statements and the dates that are still believed put one photo before another.
    static std::vector<std::vector<bool>> statedOrder(Sitting& sitting) {
        const auto size = static_cast<FaceId>(sitting.album.faces.size()) + 1;
        const auto photoOf = [&](FaceId face) { return sitting.album.faces[face - 1].photo; };
        std::vector before(size, std::vector<bool>(size));
        for (const Statement& said : sitting.log)
            if (const auto* order = said.as<Order>(); order && !order->isTie)
                before[order->older][order->newer] = true;
        for (FaceId a = 1; a < size; ++a) {
            for (FaceId b = 1; b < size; ++b) {
                const PhotoDate one = dateOf(sitting, a);
                const PhotoDate other = dateOf(sitting, b);
                if (one.isStated() && other.isStated() && one.range.widest().to < other.range.widest().from)
                    before[photoOf(a)][photoOf(b)] = true;
            }
        }
        for (FaceId via = 1; via < size; ++via)
            for (FaceId a = 1; a < size; ++a)
                for (FaceId b = 1; b < size; ++b)
                    before[a][b] = before[a][b] || (before[a][via] && before[via][b]);
        return before;
    }

    static Step anyStep(Sitting& sitting, crowd::Random& random) {
        const FaceId face = 1 + random.below(12);
        const Person whose = person(sitting, face);
        const int place = random.below(6);
        const FaceId other = whose.timeline[place].face;
        const int year = 1995 + random.below(20);
        switch (random.below(9)) {
            case 0:
                return {saidTie(face, other)};
            case 1:
                return datePhotos({sitting.album.faces[face - 1].photo},
                                  DateRange::ofYears(year, year + random.below(8)));
            case 2:
                return stateBirth(whose, yearRange(year - 5));
            case 3:
                return stateAge(face, random.below(20));
            case 4:
            case 5:
                return reorder(whose, face, place);
            default:
                return {saidNewer(face, other)};
        }
    }

private Q_SLOTS:
    void oneStepConfirmsOneStep() {
        Sitting sitting = grouped(aged({6}));
        sitting.apply(reorder(person(sitting, 1), 3, 3));
        QCOMPARE(facesOf(person(sitting, 1)), (Ids{1, 2, 4, 3, 5, 6}));
        QCOMPARE(confirmedIn(person(sitting, 1)), Ids{3});
        QVERIFY(!person(sitting, 1).latestConfirmed);
    }

    void aLongDragConfirmsNothingAboutThePhotosOnTheWay() {
        Sitting sitting = grouped(aged({6}));
        sitting.apply(reorder(person(sitting, 1), 1, 5));
        QCOMPARE(facesOf(person(sitting, 1)), (Ids{2, 3, 4, 5, 6, 1}));
        QCOMPARE(confirmedIn(person(sitting, 1)), Ids{1});
        QVERIFY(!person(sitting, 1).latestConfirmed);
    }

    void aLaterAnswerOverrulesADrag() {
        Sitting sitting = grouped(aged({4}));
        sitting.apply(reorder(person(sitting, 1), 2, 2));
        sitting.record(saidNewer(3, 2));
        QCOMPARE(facesOf(person(sitting, 1)), (Ids{1, 2, 3, 4}));
    }

    void onlyTheDraggedPhotoLosesItsDateAndDraggingItBackRestoresIt() {
        Sitting sitting = grouped(dated({4}));
        sitting.apply(reorder(person(sitting, 1), 3, 1));
        QVERIFY(dateOf(sitting, 3).captureRefuted && !dateOf(sitting, 2).captureRefuted);
        sitting.apply(reorder(person(sitting, 1), 3, 2));
        QCOMPARE(dateOf(sitting, 3).source, DateSource::Metadata);
    }

    void swappingTwoShotsOfOneDayCostsNoDate() {
        LabelledAlbum album = dated({2});
        album.faces[1].dates.captured = DateRange::at(album.faces[0].dates.captured->from + 60);
        Sitting sitting = grouped(album);
        sitting.apply(reorder(person(sitting, 1), 2, 0));
        QCOMPARE(facesOf(person(sitting, 1)), (Ids{2, 1}));
        QCOMPARE(dateOf(sitting, 2).source, DateSource::Metadata);
    }

    void aPhotoLandsWhereItWasDroppedAndNoOtherMoves() {
        crowd::Random random(3);
        for (LabelledAlbum album : {dated({9}), aged({9}), invent({.sizes = {9}})}) {
            for (Face& face : album.faces)
                if (face.id % 3 == 0) face.dates = {};
            Sitting sitting = grouped(album);
            for (int turn = 0; turn < 40; ++turn) {
                if (turn % 3 == 0) sitting.answerUntil(sitting.answers() + 1, kOrder);
                const FaceId face = 1 + random.below(9);
                const int place = random.below(9);
                Ids expected = facesOf(person(sitting, 1));
                std::erase(expected, face);
                expected.insert(expected.begin() + place, face);
                sitting.apply(reorder(person(sitting, 1), face, place));
                QCOMPARE(facesOf(person(sitting, 1)), expected);
            }
        }
    }

    void everySolidStepAndStatedDateFollowsFromSomethingStated() {
        int solidSteps = 0;
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            crowd::Random random(seed);
            LabelledAlbum album = seed % 2 == 0 ? aged({6, 6}) : invent({.sizes = {6, 6}});
            for (Face& face : album.faces) {
                if (face.id % 4 == 1) face.dates.captured = DateRange::at(kYear * (25 + random.below(20)));
                if (face.id % 5 == 2) face.dates.inPath = yearRange(1995 + random.below(20));
                face.camera = face.id;
            }
            for (const int shared : {2, 4})
                std::tie(album.faces[shared + 6].photo, album.faces[shared + 6].dates,
                         album.faces[shared + 6].camera) =
                    std::tie(album.faces[shared].photo, album.faces[shared].dates,
                             album.faces[shared].camera);
            Sitting sitting = grouped(album);
            for (int turn = 0; turn < 25; ++turn) {
                const std::vector<Statement> earlier = sitting.log;
                sitting.apply(anyStep(sitting, random));
                sitting.engine.result();
                if (random.chance(0.15)) sitting.engine.setLog(sitting.log = earlier);

                const auto before = statedOrder(sitting);
                for (const Person& whose : sitting.engine.result()->people) {
                    QCOMPARE(whose.timeline.size(), 6U);
                    const auto photoAt = [&](int place) {
                        return album.faces[whose.timeline[place].face - 1].photo;
                    };
                    for (int i = 1; i < 6; ++i) {
                        QVERIFY(!whose.timeline[i].confirmedAfterPrevious ||
                                before[photoAt(i - 1)][photoAt(i)]);
                        QVERIFY(!whose.latestConfirmed || before[photoAt(i - 1)][photoAt(5)]);
                        solidSteps += whose.timeline[i].confirmedAfterPrevious ? 1 : 0;
                    }
                }
                for (const Face& face : album.faces) {
                    const PhotoDate date = dateOf(sitting, face.id);
                    const bool wasSaid = std::ranges::any_of(sitting.log, [&](const Statement& said) {
                        return said.as<Dating>() && said.as<Dating>()->photos == Ids{face.photo} &&
                               said.date() == date.range;
                    });
                    QVERIFY(!date.isStated() || wasSaid || date.range == face.dates.captured ||
                            date.range == face.dates.inPath);
                    QVERIFY(!date.isKnown() || (date.from() <= date.best && date.best <= date.to()));
                }
            }
            const Chronology fresh = *Engine({}, album.faces, sitting.log).result();
            QVERIFY(fresh == static_cast<const Chronology&>(*sitting.engine.result()));
        }
        QVERIFY(solidSteps > 500);
    }
};
LIKENESS_TEST(DragTest)

}  // namespace likeness::people

#include "drag_test.moc"
