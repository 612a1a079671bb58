#include <QTest>

#include "core/people/engine/edits.h"
#include "tests/core/people/statements.h"
#include "tests/core/timeline/invented_times.h"
#include "tests/support/suite.h"

namespace likeness::people {

class OrderingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void datesOrderPhotosAfterAFewSpotChecks() {
        Sitting sitting = grouped(dated({12, 12, 12}));
        QCOMPARE(sitting.scores().pairsInOrder, 1.0);
        QVERIFY(person(sitting, 1).latestConfirmed);
        QVERIFY(sitting.engine.next(kOrder)->pair()->isCheck);
        QVERIFY(sitting.answerUntil(2, kOrder));
    }

    void anAnswerBeatsADate() {
        Sitting sitting(dated({4}));
        sitting.record(saidNewer(1, 4));
        const Ids order = facesOf(person(sitting, 1));
        QVERIFY(std::ranges::find(order, 1) > std::ranges::find(order, 4));
        QVERIFY(dateOf(sitting, 4).captureRefuted && !dateOf(sitting, 2).captureRefuted);
    }

    void aCameraInDailyUseIsNoScannerForTwoPhotosOfPrints() {
        LabelledAlbum album = dated({40});
        for (const int print : {0, 1}) album.faces[print].dates.captured = DateRange::at(80 * kYear + print);
        Sitting sitting = grouped(album);
        for (const FaceId print : {1, 2}) sitting.record(saidNewer(10 + print, print));
        QVERIFY(dateOf(sitting, 1).captureRefuted);
        QCOMPARE(dateOf(sitting, 30).source, DateSource::Metadata);
    }

    void aWrongClockIsCaughtAndStillOrdersItsOwnPhotos() {
        LabelledAlbum album = dated({12, 12, 12});
        for (Face& face : album.faces) {
            if (album.labels[face.id].age < 8) continue;
            face.camera = 2;
            face.dates.captured = DateRange::at(face.dates.captured->from - 25 * kYear);
        }
        Sitting sitting(album);
        QCOMPARE(sitting.scores().newestRight, 0.0);
        QVERIFY(sitting.answerUntil(30, kOrder));
        QCOMPARE(sitting.scores().pairsInOrder, 1.0);
    }

    void aScannersDatesAreDropped() {
        LabelledAlbum album = dated({8, 8, 8});
        for (Face& face : album.faces)
            face.dates.captured = DateRange::at(50 * kYear - 600 * album.labels[face.id].age);
        for (Face& face : album.faces)
            face.embedding = invent({.sizes = {8, 8, 8}, .drift = 0.16}).faces[face.id - 1].embedding;
        Sitting sitting(album);
        QVERIFY(sitting.answerUntil(80, kOrder));
        QCOMPARE(sitting.scores().pairsInOrder, 1.0);
        for (const Face& face : album.faces)
            QVERIFY(dateOf(sitting, face.id).captureRefuted && !dateOf(sitting, face.id).isKnown());
    }

    void aPhotoOfAnOldPhotoIsAskedAbout() {
        LabelledAlbum album = dated(std::vector(12, 12));
        album.faces[0].dates.captured = DateRange::at(45 * kYear);
        Sitting sitting(album);
        QCOMPARE(person(sitting, 1).latest, 1);
        QVERIFY(sitting.answerUntil(20, {.goal = Goal::Latest}));
        QCOMPARE(person(sitting, 1).latest, 12);
    }

    void anUndatedPhotoGetsTheDatesAroundIt() {
        LabelledAlbum album = dated({9});
        album.faces[4].dates = {};
        Sitting sitting(album);
        QVERIFY(sitting.answerUntil(8, kOrder));
        const Moment moment = person(sitting, 1).timeline[4];
        QCOMPARE(moment.face, 5);
        QVERIFY(moment.confirmedAfterPrevious);
        const PhotoDate date = dateOf(sitting, 5);
        QCOMPARE(date.source, DateSource::Estimate);
        QCOMPARE(date.from(), dateOf(sitting, 4).best);
        QCOMPARE(date.to(), dateOf(sitting, 6).best);
    }

    void oneAnswerServesEveryoneInThePhotos() {
        LabelledAlbum album = invent({.sizes = {3, 2}});
        album.faces[3].photo = 3;
        album.faces[4].photo = 1;
        Sitting sitting(album);
        sitting.apply({joined({1, 2}, {3}), joined({4}, {5})});
        sitting.record(saidNewer(2, 1));
        QVERIFY(!person(sitting, 4).latestConfirmed);
        sitting.record(saidNewer(3, 2));
        QCOMPARE(facesOf(person(sitting, 4)), (Ids{5, 4}));
        QVERIFY(person(sitting, 4).latestConfirmed);
        QVERIFY(!sitting.engine.next(kOrder));
        QCOMPARE(person(sitting, 1).latestSolo, 2);
    }

    void theNewestPhotoAloneIsSettledToo() {
        LabelledAlbum album = invent({.sizes = {9, 3}});
        for (int i = 0; i < 3; ++i) album.faces[9 + i].photo = 7 + i;
        for (const Strategy strategy : {Strategy::Guided, Strategy::Paper}) {
            Sitting sitting = grouped(album);
            for (FaceId face = 1; face < 9; ++face) sitting.record(saidNewer(9, face));
            QVERIFY(person(sitting, 1).latestConfirmed && !person(sitting, 1).latestSoloConfirmed);
            QVERIFY(sitting.answerUntil(20, {.goal = Goal::Latest, .strategy = strategy}));
            QCOMPARE(person(sitting, 1).latestSolo, 6);
            QVERIFY(person(sitting, 1).latestSoloConfirmed);
        }
    }

    void cannotTellConfirmsNoOrderButDrawsTwoPhotosTogether() {
        Sitting sitting = grouped(aged({8}));
        sitting.apply(stateBirth(person(sitting, 1), yearRange(1950)));
        const int gap = dateOf(sitting, 8).best - dateOf(sitting, 6).best;
        sitting.record(saidTie(6, 8));
        QVERIFY(dateOf(sitting, 8).best - dateOf(sitting, 6).best < gap);
        const Person ada = person(sitting, 1);
        QVERIFY(!ada.latestConfirmed);
        QVERIFY(std::ranges::none_of(ada.timeline, &Moment::confirmedAfterPrevious));
    }

    void cannotTellStatesNoDate() {
        for (LabelledAlbum album : {invent({.sizes = {3}}), aged({3})}) {
            album.faces[2].dates.captured = DateRange::at(kYear * 31);
            Sitting sitting = grouped(album);

            sitting.record(saidTie(1, 3));
            QVERIFY(!dateOf(sitting, 1).isStated());
            QVERIFY(dateOf(sitting, 1).why.afterYear == 0 && dateOf(sitting, 1).why.beforeYear == 0);
        }
    }

    void somebodyWhoCanNeverTellIsSoonLeftInPeace() {
        Sitting sitting = grouped(aged(std::vector(8, 10)));
        for (const Aim& aim : {kOrder, kYears}) {
            int asked = 0;
            for (; const auto question = sitting.engine.next(aim); ++asked) {
                QVERIFY(asked < 24);
                sitting.apply(question->stepFor(Choice::Unsure));
            }
            QVERIFY(asked > 0);
        }
        QVERIFY(sitting.engine.next({.goal = Goal::Order, .answerer = "Bo"}));
        QVERIFY(sitting.engine.next({.goal = Goal::Order, .focus = 80}));
    }

    void looksOrderATimelineBeforeAnyAnswer() {
        LabelledAlbum album = aged({6});
        for (Face& face : album.faces) face.age = static_cast<float>(70 - 10 * face.id);
        Sitting sitting = grouped(album);
        QCOMPARE(facesOf(person(sitting, 1)), (Ids{6, 5, 4, 3, 2, 1}));
        QVERIFY(!person(sitting, 1).latestConfirmed);
    }

    void aCopyGoesWithItsPhotoAndIsNeverAskedAbout() {
        LabelledAlbum album = aged({8});
        album.faces[7].pictureHash = 1;
        Face copy = album.faces[7];
        copy.id = copy.photo = 9;
        copy.size /= 2;
        album.faces.push_back(copy);
        album.labels[9] = album.labels[8];
        Sitting sitting = grouped(album);
        while (const auto question = sitting.engine.next(kOrder)) {
            QCOMPARE(std::ranges::count(question->faces(), 9), 0);
            sitting.apply(question->stepFor(sitting.replyTo(*question)));
        }
        QCOMPARE(person(sitting, 1).latest, 8);
        QCOMPARE(person(sitting, 1).timeline.back().copyOf, 8);
        sitting.apply(reorder(person(sitting, 1), 8, 0));
        QCOMPARE(facesOf(person(sitting, 1)), (Ids{8, 9, 1, 2, 3, 4, 5, 6, 7}));
    }

    void onlyTheKindsThatTheAnswererTakesAreAsked() {
        Sitting sitting = grouped(aged({5}));
        QVERIFY(!sitting.engine.next({.goal = Goal::Order, .kinds = {"same"}}));
        for (const std::string kind : {"greater", "when", "born"})
            QVERIFY(sitting.engine.next({.goal = Goal::Years, .kinds = {kind}})->kind() == kind);
    }

    void aCircleOfAnswersIsAConflictThatADragSettles() {
        Sitting sitting(invent({.sizes = {3}}));
        for (const FaceId face : {1, 2, 3}) sitting.record(saidNewer(face % 3 + 1, face));
        QCOMPARE(sitting.engine.result()->conflicts.size(), 1U);
        QCOMPARE(sitting.engine.result()->conflicts[0].said.size(), 3U);
        sitting.apply(reorder(person(sitting, 1), 1, 0));
        QCOMPARE(facesOf(person(sitting, 1)), (Ids{1, 2, 3}));
        QVERIFY(sitting.engine.result()->conflicts.empty());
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
            if (face.id % 15 == 0) face.dates = {};
        Sitting sitting(album);
        QVERIFY(sitting.answerUntil(100, kOrder));
        QCOMPARE(person(sitting, 1).latest, 150);
        QVERIFY(sitting.scores().pairsInOrder > 0.99);
    }
};
LIKENESS_TEST(OrderingTest)

}  // namespace likeness::people

#include "ordering_test.moc"
