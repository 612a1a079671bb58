#include "core/people/engine/edits.h"

#include <QTest>

#include "core/crowd/random.h"
#include "tests/core/people/invented_album.h"
#include "tests/core/people/statements.h"
#include "tests/support/suite.h"

namespace likeness::people {

class EditsTest : public QObject {
    Q_OBJECT

    static std::set<FaceId> groupOf(const Result& result, FaceId face) {
        const std::vector<FaceId> faces = facesOf(personWith(result, face));
        return {faces.begin(), faces.end()};
    }
    /// Whether the face is in a contradiction that the user is asked to settle.
    static bool isDisputed(const Result& result, FaceId face) {
        for (const Conflict& conflict : result.conflicts)
            for (const Statement& said : conflict.said)
                if (std::ranges::count(said.faces(), face) > 0) return true;
        return false;
    }
    /// As after a change of model: nobody looks like anybody.
    static std::shared_ptr<const Result> withOtherEmbeddings(const Sitting& sitting) {
        const int count = static_cast<int>(sitting.album.faces.size());
        return Engine({}, invent({.sizes = std::vector(count, 1), .dimension = 64, .seed = 9}).faces,
                      sitting.log)
            .result();
    }

private Q_SLOTS:

    void anAnswerMustFitItsQuestion() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, SameQuestion().stepFor(Choice::Left));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, GreaterQuestion().stepFor(Choice::Yes));
    }

    void editsSurviveANewModel() {
        Sitting sitting(invent({.sizes = std::vector(5, 4)}));
        sitting.apply(rename(person(sitting, 1), "Ann"));
        sitting.apply(merge(person(sitting, 1), person(sitting, 5)));
        sitting.apply(move({9}, person(sitting, 13)));
        sitting.apply(splitOff({17, 18}, person(sitting, 17)));
        sitting.apply(ignore({10, 11}));
        sitting.apply(restore({11}));
        for (const auto& result : {sitting.engine.result(), withOtherEmbeddings(sitting)}) {
            QCOMPARE(groupOf(*result, 1), (std::set<FaceId>{1, 2, 3, 4, 5, 6, 7, 8}));
            QCOMPARE(personWith(*result, 1).name, "Ann");
            QCOMPARE(groupOf(*result, 9), (std::set<FaceId>{9, 13, 14, 15, 16}));
            QCOMPARE(groupOf(*result, 17), (std::set<FaceId>{17, 18}));
            QCOMPARE(groupOf(*result, 19), (std::set<FaceId>{19, 20}));
            QCOMPARE(result->ignored, std::vector<FaceId>{10});
        }
    }

    void aNameStaysWithThePersonWhenItsAnchorGoes() {
        Sitting sitting(invent({.sizes = std::vector(4, 6)}));
        sitting.apply(rename(person(sitting, 1), "Ann"));
        const FaceId moved = person(sitting, 1).anchor;
        const FaceId stays = moved == 1 ? 2 : 1;
        sitting.apply(move({moved}, person(sitting, 7)));
        QCOMPARE(person(sitting, stays).name, "Ann");
        QCOMPARE(person(sitting, stays).timeline.size(), 5U);
        QCOMPARE(person(sitting, moved).name, "");

        sitting.apply(ignore({person(sitting, stays).anchor}));
        QCOMPARE(std::ranges::count(sitting.engine.result()->people, "Ann", &Person::name), 1);
    }

    void theLogMayMentionAbsentFaces() {
        const std::vector<Statement> log{saidSame(1, 99),  saidSame(99, 3), {Naming{98, "Bo", {}, {3}}},
                                         saidNewer(97, 1), joined({}, {}),  {Ignoring{{96}}}};
        const auto result = Engine({}, invent({.sizes = {1, 1, 1}}).faces, log).result();
        QCOMPARE(groupOf(*result, 1), (std::set<FaceId>{1, 3}));
        QCOMPARE(personWith(*result, 1).name, "Bo");
    }

    void tagsJoinAndPartUntilAnEditSaysOtherwise() {
        const LabelledAlbum album = invent({.sizes = {6, 6, 6}});
        std::vector<Statement> log{tag(1, "Ann"), tag(6, "Bo"), tag(7, "Cy"), tag(7, "Ann")};
        Engine engine({}, album.faces, log);
        QVERIFY(groupOf(*engine.result(), 1).contains(7));
        QCOMPARE(personWith(*engine.result(), 6).name, "Bo");
        engine.append(move({7}, personWith(*engine.result(), 13)));
        QCOMPARE(personWith(*engine.result(), 7).name, "");
        QCOMPARE(personWith(*engine.result(), 1).name, "Ann");
    }

    void noMoreAnswersAreOverruledThanTheEditsNeed() {
        const std::vector<Statement> log{
            {Comparison{1, 2, false}}, {Comparison{3, 2, false}}, saidSame(1, 3), saidSame(3, 2)};
        const auto result = Engine({}, invent({.sizes = {1, 1, 1}}).faces, log).result();
        QCOMPARE(groupOf(*result, 1), (std::set<FaceId>{1, 3}));
    }

    void aMergeTakesBackASplitWhoseAnchorHasMoved() {
        Sitting sitting(invent({.sizes = {1, 1, 1, 1, 1}}));
        sitting.apply({saidSame(1, 2)});
        sitting.apply({saidSame(1, 3)});
        sitting.apply({{Regrouping{Regrouping::Kind::Split, {4}, {1, 2, 3}}}});
        sitting.apply(move({1}, person(sitting, 5)));
        sitting.apply(merge(person(sitting, 4), person(sitting, 2)));
        QCOMPARE(groupOf(*sitting.engine.result(), 4), (std::set<FaceId>{2, 3, 4}));
    }

    void aSplitHoldsWhenItsAnchorFollows() {
        Sitting sitting(invent({.sizes = {6, 6, 6}}));
        sitting.apply({saidSame(1, 2)});
        sitting.apply({{Regrouping{Regrouping::Kind::Split, {4}, {1, 2, 3, 5, 6}}}});
        sitting.apply(move({1}, person(sitting, 4)));
        QCOMPARE(groupOf(*sitting.engine.result(), 4), (std::set<FaceId>{1, 4}));
    }

    void aNoAboutSomebodyElseDoesNotOutweighTwoYeses() {
        // The denials of 3 lie across the cut between 1 and 2, but parting 3 from 2 satisfies them.
        const std::vector<Statement> log{saidSame(1, 2),      saidSame(2, 1),      saidDifferent(1, 2),
                                         saidSame(2, 3),      saidDifferent(1, 3), saidDifferent(3, 1),
                                         saidDifferent(2, 3), saidDifferent(3, 2)};
        const auto result = Engine({}, invent({.sizes = {1, 1, 1}}).faces, log).result();
        QCOMPARE(groupOf(*result, 1), (std::set<FaceId>{1, 2}));
        QVERIFY(isDisputed(*result, 1));
    }

    void aNameThatHasAFaceDoesNotPassToASecondPerson() {
        Sitting sitting(invent({.sizes = {1, 1, 1, 1}}));
        sitting.apply({{Naming{1, "Ann", {}, {2}}}});
        sitting.apply({saidSame(1, 3)});
        sitting.apply(move({1}, person(sitting, 4)));
        sitting.apply({{Comparison{2, 3, false}}});
        QCOMPARE(person(sitting, 3).name, "Ann");
        QCOMPARE(person(sitting, 2).name, "");
    }

    void everyEditDoesWhatItSaysWhateverCameBefore_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 200; ++seed) QTest::addRow("%d", seed) << seed;
    }
    void everyEditDoesWhatItSaysWhateverCameBefore() {
        QFETCH(int, seed);
        crowd::Random random(seed);
        LabelledAlbum album =
            invent({.sizes = std::vector(5, 5), .drift = 0.3, .dimension = 32, .seed = random.next()});
        for (Face& face : album.faces) face.photo = 1 + face.id % 20;
        Sitting sitting(album, {.seed = random.next()}, 0.2);
        for (int turn = 0; turn < 50; ++turn) {
            sitting.answerUntil(sitting.answers() + random.below(2));
            const auto before = sitting.engine.result();
            const FaceId a = 1 + random.below(25);
            const FaceId b = 1 + random.below(25);
            const Person& first = personWith(*before, a);
            const Person& second = personWith(*before, b);
            const int edit = random.below(5);
            const auto after = [&](const Step& step) {
                sitting.apply(step);
                return sitting.engine.result();
            };
            if (edit == 0) {
                const auto merged = after(merge(first, second));
                const auto group = groupOf(*merged, first.anchor);
                QVERIFY(group.contains(second.anchor));
                // A merge first states the name that stays, which parts any face that was split from that
                // name.
                const auto leftBeforeTheJoin = [&](FaceId face, FaceId anchor) {
                    const std::vector<Statement> log(sitting.log.begin(), sitting.log.end() - 1);
                    return !groupOf(*Engine({}, album.faces, log).result(), anchor).contains(face);
                };
                for (const Person* side : {&first, &second})
                    for (const Moment& moment : side->timeline)
                        QVERIFY(group.contains(moment.face) || !moment.confirmedMember ||
                                isDisputed(*merged, moment.face) ||
                                leftBeforeTheJoin(moment.face, side->anchor));
            } else if (edit == 1) {
                QVERIFY(groupOf(*after(move({a}, second)), a).contains(second.anchor));
            } else if (edit == 2 && a != first.anchor) {
                QVERIFY(!groupOf(*after(splitOff({a}, first)), a).contains(first.anchor));
            } else if (edit == 3 && a != second.anchor) {
                QVERIFY(!groupOf(*after({{Comparison{a, second.anchor, false}}}), a).contains(second.anchor));
            } else {
                const std::string name = std::to_string(turn);
                QCOMPARE(personWith(*after(rename(first, name)), first.anchor).name, name);
            }
        }
    }
};
LIKENESS_TEST(EditsTest)

}  // namespace likeness::people

#include "edits_test.moc"
