#include <QTest>

#include "core/crowd/random.h"
#include "core/people/engine/edits.h"
#include "core/people/engine/time_edits.h"
#include "core/people/timeline/ranking.h"
#include "tests/core/people/invented_album.h"
#include "tests/support/suite.h"

namespace likeness::people {

class OrderingTest : public QObject {
    Q_OBJECT

    static constexpr std::int64_t kYear = 31'557'600;
    inline static const Aim kOrder{.goal = Goal::Order};
    using Ids = std::vector<FaceId>;

    static LabelledAlbum dated(std::vector<int> sizes) {
        LabelledAlbum album = invent({.sizes = std::move(sizes)});
        for (Face& face : album.faces) {
            face.taken = kYear * (30 + album.labels[face.id].age);
            face.camera = 1;
        }
        return album;
    }
    static Person person(Sitting& sitting, FaceId face) { return personWith(*sitting.engine.result(), face); }

private Q_SLOTS:
    void datesOrderPhotosAfterAFewSpotChecks() {
        Sitting sitting(dated({12, 12, 12}));
        QCOMPARE(sitting.scores().pairsInOrder, 1.0);
        QVERIFY(person(sitting, 1).latestConfirmed);
        QVERIFY(sitting.engine.next(kOrder)->pair()->isCheck);
        QVERIFY(sitting.answerUntil(2, kOrder));
    }

    void anAnswerBeatsADate() {
        Sitting sitting(dated({4}));
        sitting.record({EntryKind::Newer, {1}, {4}, {}, true});
        const Ids order = facesOf(person(sitting, 1));
        QVERIFY(std::ranges::find(order, 1) > std::ranges::find(order, 4));
    }

    void aWrongClockIsCaughtAndStillOrdersItsOwnPhotos() {
        LabelledAlbum album = dated({12, 12, 12});
        for (Face& face : album.faces) {
            if (album.labels[face.id].age < 8) continue;
            face.camera = 2;
            *face.taken -= 25 * kYear;
        }
        Sitting sitting(album);
        QCOMPARE(sitting.scores().newestRight, 0.0);
        QVERIFY(sitting.answerUntil(30, kOrder));
        QCOMPARE(sitting.scores().pairsInOrder, 1.0);
    }

    void aScannersDatesAreDropped() {
        LabelledAlbum album = dated({8, 8, 8});
        for (Face& face : album.faces) face.taken = 50 * kYear - 600 * album.labels[face.id].age;
        for (Face& face : album.faces)
            face.embedding = invent({.sizes = {8, 8, 8}, .drift = 0.16}).faces[face.id - 1].embedding;
        Sitting sitting(album);
        QVERIFY(sitting.answerUntil(80, kOrder));
        QCOMPARE(sitting.scores().pairsInOrder, 1.0);
        QVERIFY(!person(sitting, 1).timeline[0].notBefore);
    }

    void aPhotoOfAnOldPhotoIsAskedAbout() {
        LabelledAlbum album = dated(std::vector(12, 12));
        album.faces[0].taken = 45 * kYear;
        Sitting sitting(album);
        QCOMPARE(person(sitting, 1).latest, 1);
        QVERIFY(sitting.answerUntil(20, {.goal = Goal::Latest}));
        QCOMPARE(person(sitting, 1).latest, 12);
    }

    void anUndatedPhotoGetsTheDatesAroundIt() {
        LabelledAlbum album = dated({9});
        album.faces[4].taken.reset();
        Sitting sitting(album);
        QVERIFY(sitting.answerUntil(8, kOrder));
        const Moment moment = person(sitting, 1).timeline[4];
        QCOMPARE(moment.face, 5);
        QVERIFY(moment.confirmedAfterPrevious);
        QCOMPARE(moment.notBefore, album.faces[3].taken);
        QCOMPARE(moment.notAfter, album.faces[5].taken);
    }

    void oneAnswerServesEveryoneInThePhotos() {
        LabelledAlbum album = invent({.sizes = {3, 2}});
        album.faces[3].photo = 3;
        album.faces[4].photo = 1;
        Sitting sitting(album);
        sitting.apply({{EntryKind::Join, {1, 2}, {3}}, {EntryKind::Join, {4}, {5}}});
        sitting.record({EntryKind::Newer, {2}, {1}, {}, true});
        QVERIFY(!person(sitting, 4).latestConfirmed);
        sitting.record({EntryKind::Newer, {3}, {2}, {}, true});
        QCOMPARE(facesOf(person(sitting, 4)), (Ids{5, 4}));
        QVERIFY(person(sitting, 4).latestConfirmed);
        QVERIFY(!sitting.engine.next(kOrder));
        QCOMPARE(person(sitting, 1).latestSolo, 2);
    }

    void theNewestPhotoAloneIsSettledToo() {
        LabelledAlbum album = invent({.sizes = {9, 3}});
        for (int i = 0; i < 3; ++i) album.faces[9 + i].photo = 7 + i;
        for (const Strategy strategy : {Strategy::Guided, Strategy::Paper}) {
            Sitting sitting(album);
            sitting.record({EntryKind::Join, {1, 2, 3, 4, 5, 6, 7, 8}, {9}});
            for (FaceId face = 1; face < 9; ++face) sitting.record({EntryKind::Newer, {9}, {face}, {}, true});
            QVERIFY(person(sitting, 1).latestConfirmed && !person(sitting, 1).latestSoloConfirmed);
            QVERIFY(sitting.answerUntil(20, {.goal = Goal::Latest, .strategy = strategy}));
            QCOMPARE(person(sitting, 1).latestSolo, 6);
            QVERIFY(person(sitting, 1).latestSoloConfirmed);
        }
    }

    void cannotTellIsATie() {
        Sitting sitting(invent({.sizes = {3}}));
        sitting.record({EntryKind::Tie, {2}, {3}, {}, true});
        sitting.record({EntryKind::Newer, {1}, {2}, {}, true});
        QCOMPARE(person(sitting, 1).latest, 1);
        QVERIFY(!sitting.engine.next(kOrder));
        QVERIFY(sitting.engine.result()->conflicts.empty());
    }

    void aCircleOfAnswersIsAConflictThatADragSettles() {
        Sitting sitting(invent({.sizes = {3}}));
        for (const FaceId face : {1, 2, 3})
            sitting.record({EntryKind::Newer, {face % 3 + 1}, {face}, {}, true});
        QCOMPARE(sitting.engine.result()->conflicts.size(), 1U);
        QCOMPARE(sitting.engine.result()->conflicts[0].loop.size(), 3U);
        sitting.apply(reorder(person(sitting, 1), 1, 0));
        QCOMPARE(facesOf(person(sitting, 1)), (Ids{1, 2, 3}));
        QVERIFY(sitting.engine.result()->conflicts.empty());
    }

    void aDraggedPhotoLandsWhereItWasDropped() {
        crowd::Random random(3);
        LabelledAlbum album = dated({9});
        for (Face& face : album.faces)
            if (face.id % 3 == 0) face.taken.reset();
        Sitting sitting(album, {}, 0.2);
        for (int turn = 0; turn < 60; ++turn) {
            sitting.answerUntil(sitting.answers() + random.below(2), kOrder);
            const FaceId face = 1 + random.below(9);
            const int place = random.below(9);
            sitting.apply(reorder(person(sitting, 1), face, place));
            QCOMPARE(person(sitting, 1).timeline[place].face, face);
        }
    }

    void theTopFewComeOutInOrder() {
        Sitting sitting(invent({.sizes = {15}}));
        QVERIFY(sitting.answerUntil(35, {.goal = Goal::Latest, .top = 3}));
        const Ids order = facesOf(person(sitting, 1));
        QCOMPARE(Ids(order.end() - 3, order.end()), (Ids{13, 14, 15}));
    }

    void whatOlderLooksLikeCarriesOverToOtherPeople() {
        Sitting sitting(invent({.sizes = std::vector(14, 8), .drift = 0.13, .noise = 0.1}));
        for (const FaceId face : {1, 9, 17, 25, 33, 41})
            QVERIFY(sitting.answerUntil(1000, {.goal = Goal::Order, .focus = face}));
        QVERIFY(!person(sitting, 100).timeline.back().confirmedAfterPrevious);
        QVERIFY(sitting.scores().pairsInOrder > 0.9);
    }

    void aLongTimelineIsWorkedThroughInParts() {
        LabelledAlbum album = dated({150});
        for (Face& face : album.faces)
            if (face.id % 15 == 0) face.taken.reset();
        Sitting sitting(album);
        QVERIFY(sitting.answerUntil(80, kOrder));
        QCOMPARE(person(sitting, 1).latest, 150);
        QVERIFY(sitting.scores().pairsInOrder > 0.99);
    }

    void rankingAgreesWithRejectionSampling() {
        const std::vector<double> means{0.3, 0, -0.2, 0.5};
        const std::vector<Arrow> arrows{{0, 1}, {1, 2}, {3, 2}};
        const Ranking ranking({means, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}}, arrows);
        crowd::Random random(4);
        std::vector<double> sums(4);
        double kept = 0;
        double upsets = 0;
        while (kept < 4000) {
            std::vector<double> ages = means;
            for (double& age : ages)
                age += std::sqrt(-2 * std::log(1 - random.unit())) * std::cos(6.283185307 * random.unit());
            if (std::ranges::any_of(arrows,
                                    [&](Arrow arrow) { return ages[arrow.newer] < ages[arrow.older]; }))
                continue;
            std::ranges::transform(sums, ages, sums.begin(), std::plus{});
            upsets += ages[3] > ages[1] ? 1 : 0;
            ++kept;
        }
        for (int i = 0; i < 4; ++i) QVERIFY(std::abs(ranking.mean(i) - sums[i] / kept) < 0.05);
        QVERIFY(std::abs(ranking.chanceNewer(3, 1) - upsets / kept) < 0.04);
    }
};
LIKENESS_TEST(OrderingTest)

}  // namespace likeness::people

#include "ordering_test.moc"
