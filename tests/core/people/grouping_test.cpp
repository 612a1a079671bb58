#include <QTest>

#include "core/people/engine/edits.h"
#include "core/people/grouping/grouper.h"
#include "core/people/resemblance/metric.h"
#include "tests/core/people/invented_album.h"
#include "tests/core/people/statements.h"
#include "tests/support/suite.h"

namespace likeness::people {

class GroupingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void distinctPeopleNeedNoAnswers() {
        Sitting sitting(invent({.sizes = std::vector(12, 8)}));
        QCOMPARE(sitting.scores().f, 1.0);
        QVERIFY(sitting.answerUntil(84));
        QCOMPARE(sitting.scores().f, 1.0);
    }

    void answersJoinTheAgesOfALifetime() {
        Sitting sitting(invent({.sizes = std::vector(10, 9), .drift = 0.35, .noise = 0.22}));
        QVERIFY(sitting.scores().f < 0.9);
        QVERIFY(sitting.answerUntil(150));
        QVERIFY(sitting.scores().f > 0.98);
    }

    void joinsThatKeepBeingRightAreNotAllConfirmed() {
        Sitting sitting(invent({.sizes = std::vector(30, 100), .drift = 0.2}));
        QVERIFY(sitting.answerUntil(75));
        QCOMPARE(sitting.scores().f, 1.0);
    }

    void childrenAreCrowdedAmongAdultsWhoAreNot() {
        constexpr int kChildren = 20;
        LabelledAlbum album = invent({.sizes = std::vector(70, 6), .drift = 0.15});
        const std::vector<float> baby = invent({.sizes = std::vector(71, 1)}).faces.back().embedding;
        for (Face& face : album.faces) {
            // This far towards one baby face, two children are about at the describer's threshold.
            const float youth = album.labels[face.id].person < kChildren ? 0.4F : 0;
            for (std::size_t i = 0; i < baby.size(); ++i)
                face.embedding[i] = std::lerp(face.embedding[i], baby[i], youth);
        }
        FaceTable table;
        table.add(album.faces);
        Metric metric;
        metric.survey(table, {});
        float children = 0;
        float adults = 0;
        for (Row row = 0; row < table.size(); ++row)
            (row < 6 * kChildren ? children : adults) += metric.crowding(table.vector(row));
        QVERIFY2(children > 0.5F * 6 * kChildren, qPrintable(QString::number(children)));
        QCOMPARE(adults, 0.F);
    }

    void aGroupThatWasMergedAwayIsNoLongerListed() {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            Grouper grouper({});
            grouper.findNeighbours(grouper.addFaces(
                invent({.sizes = std::vector(10, 9), .drift = 0.3, .noise = 0.22, .seed = seed}).faces));
            grouper.groupAll({});
            for (const int group : grouper.family().largestGroups)
                QVERIFY(grouper.family().partition.size(group) > 0);
        }
    }

    void theQuestionsLeftAreOfTheRightOrder() {
        Sitting sitting(invent({.sizes = std::vector(20, 9), .drift = 0.35, .noise = 0.22}));
        QVERIFY(!sitting.answerUntil(20));
        const auto estimate = static_cast<int>(sitting.engine.next({})->secondsLeft / Pair().seconds());
        QVERIFY(sitting.answerUntil(1000));
        const int left = sitting.answers() - 20;
        QVERIFY2(estimate < 3 * left && left < 3 * estimate,
                 qPrintable(QString("%1 of %2").arg(estimate).arg(left)));
    }

    void oneDifferentKeepsSiblingsApartForGood() {
        LabelledAlbum album = invent({.sizes = std::vector(6, 5)});
        makeAlike(album, 1);
        Sitting sitting(album);
        QVERIFY(together(sitting, 1, 6));
        sitting.record(saidDifferent(1, 6));
        QVERIFY(!together(sitting, 1, 6));
        QVERIFY(sitting.answerUntil(200));
        QVERIFY(!together(sitting, 1, 6));
    }

    void facesOfOnePhotoAreJoinedOnlyByHand() {
        LabelledAlbum album = invent({.sizes = {2, 6, 6}});
        album.faces[1].photo = album.faces[0].photo;
        album.faces[1].embedding = album.faces[0].embedding;
        Sitting sitting(album);
        QVERIFY(sitting.answerUntil(100));
        QVERIFY(!together(sitting, 1, 2));
        const auto before = sitting.engine.result();
        sitting.apply(merge(personWith(*before, 1), personWith(*before, 2)));
        QVERIFY(together(sitting, 1, 2));
    }

    void notSureIsNeverAskedAgain() {
        const LabelledAlbum album = invent({.sizes = {3, 3, 3}, .drift = 0.4});
        std::vector<Statement> log;
        std::set<std::pair<FaceId, FaceId>> shown;
        while (const auto question = Engine({.trustEmbeddings = false}, album.faces, log).next({})) {
            QVERIFY(shown.insert(std::minmax(question->pair()->left, question->pair()->right)).second);
            log.push_back(question->stepFor(Choice::Unsure).front());
        }
        QVERIFY(!shown.empty() && shown.size() < 9);
    }

    void aSurprisingYesIsCheckedWithOtherPhotos() {
        Sitting sitting(invent({.sizes = std::vector(8, 8)}));
        sitting.record(saidSame(1, 9));
        QVERIFY(together(sitting, 2, 10));
        const Pair check = *sitting.engine.next({})->pair();
        QVERIFY(check.isCheck);
        QVERIFY(sitting.album.labels[check.left].person != sitting.album.labels[check.right].person);
        QVERIFY(std::min(check.left, check.right) != 1 || std::max(check.left, check.right) != 9);
        sitting.answerUntil(5);
        QCOMPARE(sitting.scores().f, 1.0);
    }

    void slipsAreOutvoted() {
        Sitting sitting(invent({.sizes = std::vector(10, 9), .drift = 0.35, .noise = 0.22}), {}, 0.08);
        QVERIFY(sitting.answerUntil(400));
        QVERIFY(!sitting.engine.result()->conflicts.empty());
        QVERIFY(sitting.scores().precision > 0.97);
        QVERIFY(sitting.scores().f > 0.93);
    }

    void aContradictionIsShownAsALoopUntilOneAnswerIsWithdrawn() {
        Sitting sitting(invent({.sizes = {3, 3}}));
        sitting.record(saidNewer(2, 1));
        sitting.record(saidSame(1, 2));
        sitting.record(saidSame(2, 4));
        sitting.record(saidDifferent(1, 4));
        QVERIFY(!together(sitting, 1, 4));
        QCOMPARE(sitting.engine.result()->conflicts.size(), 1U);
        const Conflict conflict = sitting.engine.result()->conflicts[0];
        QVERIFY(std::ranges::is_permutation(conflict.said, std::span(sitting.log).subspan(1)));

        sitting.log.erase(sitting.log.begin() + 2);
        sitting.engine.setLog(sitting.log);
        QVERIFY(sitting.engine.result()->conflicts.empty());
        QVERIFY(together(sitting, 1, 2) && !together(sitting, 2, 4));
    }

    void copiesAndBurstsGoWithTheirOriginal() {
        LabelledAlbum album = invent({.sizes = std::vector(4, 4), .drift = 0.4, .noise = 0.25});
        for (Face& face : album.faces) face.pictureHash = 0x9e3779b97f4a7c15U * face.id;
        for (FaceId id = 17; id <= 64; ++id) {
            Face copy = album.faces[(id - 1) % 16];
            album.labels[id] = album.labels[copy.id];
            copy.id = copy.photo = id;
            copy.pictureHash ^= 1U << id % 7;
            copy.embedding[id] += 0.02F;
            album.faces.push_back(copy);
        }
        Sitting sitting(album);
        QVERIFY(sitting.answerUntil(100));
        QVERIFY(sitting.answerUntil(200, {.goal = Goal::Order}));
        for (const Statement& said : sitting.log) QVERIFY(said.faces()[0] <= 16 && said.faces()[1] <= 16);
        for (FaceId id = 17; id <= 64; ++id) QVERIFY(together(sitting, id, (id - 1) % 16 + 1));
        QCOMPARE(sitting.scores().pairsInOrder, 1.0);
    }

    void bystandersComeLast() {
        std::vector sizes(21, 1);
        sizes[0] = 2;
        LabelledAlbum album = invent({.sizes = sizes});
        for (Face& face : album.faces) {
            if (face.id <= 2) continue;
            face.photo = 1 + face.id % 2;
            face.size = 40;
        }
        Engine engine({}, album.faces, {});
        const auto people = engine.result()->people;
        QCOMPARE(people.size(), 21U);
        QVERIFY(!people[0].bystander);
        QCOMPARE(std::ranges::count(people, true, &Person::bystander), 20);
    }

    void aMissingFaceKeepsItsGroupAndIsNotShown() {
        LabelledAlbum album = invent({.sizes = std::vector(4, 6), .drift = 0.3});
        for (Face& face : album.faces) face.missing = face.id % 3 == 0;
        Sitting sitting(album);
        QVERIFY(sitting.answerUntil(100));
        QVERIFY(sitting.answerUntil(200, {.goal = Goal::Order}));
        for (const Statement& said : sitting.log)
            QVERIFY(said.faces()[0] % 3 != 0 && said.faces()[1] % 3 != 0);
        QVERIFY(together(sitting, 2, 3));
    }

    void withoutTrustedEmbeddingsOnlyAnswersJoin_data() {
        QTest::addColumn<int>("strategy");
        QTest::newRow("guided") << static_cast<int>(Strategy::Guided);
        QTest::newRow("paper") << static_cast<int>(Strategy::Paper);
    }
    void withoutTrustedEmbeddingsOnlyAnswersJoin() {
        QFETCH(int, strategy);
        Aim aim{.strategy = static_cast<Strategy>(strategy)};
        Sitting sitting(invent({.sizes = {6, 5, 4, 3, 1}, .noise = 1.5, .dimension = 40}),
                        {.trustEmbeddings = false});
        QCOMPARE(sitting.engine.result()->people.size(), 19U);
        QVERIFY(sitting.answerUntil(19 * 5, aim));
        QCOMPARE(sitting.scores().f, 1.0);
        aim.goal = Goal::Latest;
        QVERIFY(sitting.answerUntil(sitting.answers() + 14, aim));
        QCOMPARE(sitting.scores().newestRight, 1.0);
        aim.goal = Goal::Order;
        QVERIFY(sitting.answerUntil(1000, aim));
        QCOMPARE(sitting.scores().pairsInOrder, 1.0);
    }

    void paperSweepsTheListFromItsFirstFace() {
        Sitting sitting(invent({.sizes = {3, 2, 2}}));
        QVERIFY(sitting.answerUntil(100, {.strategy = Strategy::Paper}));
        QCOMPARE(sitting.answers(), 6 + 3 + 1);
        for (int i = 0; i < 6; ++i) QCOMPARE(sitting.log[i].faces()[0], 1);
    }

    void mostQuestionsAreForeseen() {
        Sitting sitting(invent({.sizes = std::vector(10, 9), .drift = 0.35, .noise = 0.22}));
        int foreseen = 0;
        for (int turn = 1; turn <= 10; ++turn) {
            const std::vector<FaceId> upcoming = sitting.engine.next({})->upcoming;
            sitting.answerUntil(turn);
            foreseen += std::ranges::count(upcoming, sitting.engine.next({})->pair()->left) > 0 ? 1 : 0;
        }
        QVERIFY(foreseen > 5);
    }

    void aFocusKeepsQuestionsToOnePerson() {
        Sitting sitting(invent({.sizes = std::vector(6, 8), .drift = 0.4}));
        while (const auto question = sitting.engine.next({.focus = 20})) {
            QVERIFY(together(sitting, 20, question->pair()->left) ||
                    together(sitting, 20, question->pair()->right));
            sitting.apply(question->stepFor(sitting.replyTo(*question)));
        }
        QVERIFY(together(sitting, 17, 24));
    }

    void moreOfAPersonPutsTheirFacesFirst() {
        Sitting sitting(invent({.sizes = std::vector(6, 8)}), {.trustEmbeddings = false});
        sitting.record({Regrouping{Regrouping::Kind::Move, {3, 4}, {5}}});
        sitting.record({Comparison{6, 5, false}});
        const auto candidates =
            sitting.engine.next({.focus = 3, .kinds = {"which"}})->as<WhichQuestion>()->items;
        QCOMPARE(candidates.size(), 16U);
        QVERIFY(std::ranges::is_sorted(candidates, std::greater{}, &WhichQuestion::Item::probability));
        std::vector<FaceId> first(4);
        std::transform(candidates.begin(), candidates.begin() + 4, first.begin(),
                       [](auto each) { return each.face; });
        QVERIFY(std::ranges::is_permutation(first, std::vector<FaceId>{1, 2, 7, 8}));
    }
};
LIKENESS_TEST(GroupingTest)

}  // namespace likeness::people

#include "grouping_test.moc"
