#include <QTest>

#include "core/people/engine/edits.h"
#include "tests/core/people/invented_album.h"
#include "tests/core/people/statements.h"
#include "tests/support/suite.h"

namespace likeness::people {

/// A statement binds what its giver judged, and no more.
class BindingTest : public QObject {
    Q_OBJECT

    using Faces = std::set<FaceId>;

    static Faces confirmed(Sitting& sitting) { return confirmedFaces(*sitting.engine.result()); }

private Q_SLOTS:
    void nothingIsConfirmedUnsaid() {
        Sitting sitting(invent({.sizes = {6, 6, 1}}));
        QCOMPARE(confirmed(sitting), Faces());
    }

    void aMergeOrANameConfirmsOnlyTheFacesShown() {
        Sitting sitting(invent({.sizes = std::vector(5, 6)}));
        const Faces shown{person(sitting, 1).anchor, person(sitting, 7).anchor, person(sitting, 13).anchor};
        sitting.apply(merge(person(sitting, 1), person(sitting, 7)));
        sitting.apply(rename(person(sitting, 13), "Ada"));
        QCOMPARE(person(sitting, 1).timeline.size(), 12U);
        QCOMPARE(confirmed(sitting), shown);
    }

    void aWrongGuessInAMergedPersonCanStillBeAnsweredAway() {
        Sitting sitting(invent({.sizes = std::vector(5, 6)}));
        const FaceId anchor = person(sitting, 1).anchor;
        const FaceId guess = anchor == 1 ? 2 : 1;
        sitting.apply(merge(person(sitting, 1), person(sitting, 7)));
        sitting.record(saidDifferent(guess, anchor));
        QVERIFY(!together(sitting, guess, anchor) && together(sitting, anchor, 7));
        QVERIFY(sitting.engine.result()->conflicts.empty());
    }

    void aMergeTakesBackAnEarlierNo() {
        Sitting sitting(invent({.sizes = std::vector(4, 6)}));
        for (const FaceId face : {2, 3, 8, 9}) sitting.record(saidSame(face, face < 7 ? 1 : 7));
        sitting.record(saidDifferent(2, 8));
        sitting.record(saidDifferent(3, 9));
        sitting.apply(merge(person(sitting, 1), person(sitting, 7)));
        QCOMPARE(confirmed(sitting), (Faces{1, 2, 3, 7, 8, 9}));
        QCOMPARE(person(sitting, 1).timeline.size(), 12U);
    }

    void aNameThatOutlivesItsFaceConfirmsNoOther() {
        Sitting sitting(invent({.sizes = std::vector(4, 6)}));
        sitting.apply(rename(person(sitting, 1), "Ada"));
        const FaceId named = person(sitting, 1).anchor;
        sitting.apply(ignore({named}));
        QCOMPARE(person(sitting, named == 1 ? 2 : 1).name, "Ada");
        QCOMPARE(confirmed(sitting), Faces());
    }

    void aNamedPersonSurvivesAMergeAndAMove() {
        Sitting sitting(invent({.sizes = std::vector(5, 6)}));
        sitting.apply(rename(person(sitting, 1), "Ada"));
        sitting.apply(rename(person(sitting, 13), "Bo"));
        const FaceId moved = person(sitting, 1).anchor;
        sitting.apply(merge(person(sitting, 7), person(sitting, 1)));
        sitting.apply(move({moved}, person(sitting, 13)));
        QCOMPARE(person(sitting, moved).name, "Bo");
        QCOMPARE(person(sitting, moved).timeline.size(), 7U);
        QCOMPARE(person(sitting, 7).name, "Ada");
    }

    void renamingOneFaceMovesThatFace() {
        Sitting sitting(invent({.sizes = std::vector(4, 6)}));
        sitting.apply(rename(person(sitting, 1), "Ada"));
        const FaceId anchor = person(sitting, 1).anchor;
        const FaceId face = anchor == 1 ? 2 : 1;
        sitting.apply(nameFace(face, person(sitting, 1), "Cy", nullptr));
        QCOMPARE(person(sitting, face).name, "Cy");
        QCOMPARE(person(sitting, anchor).name, "Ada");
        QCOMPARE(confirmed(sitting), (Faces{anchor, face}));
    }

    void aHeldKeyHurtsOnlyTheFacesNearIt_data() {
        QTest::addColumn<bool>("yes");
        QTest::newRow("yes") << true;
        QTest::newRow("no") << false;
    }
    void aHeldKeyHurtsOnlyTheFacesNearIt() {
        QFETCH(bool, yes);
        Sitting sitting(invent({.sizes = std::vector(40, 9), .drift = 0.3, .noise = 0.22}));
        const double before = sitting.scores().f;
        for (int press = 0; press < 10; ++press)
            sitting.apply(sitting.engine.next({}).value().stepFor(yes ? Choice::Yes : Choice::No));
        QVERIFY2(sitting.scores().f > before - 0.08,
                 qPrintable(QString::number(sitting.scores().f - before)));
    }

    void oneTagConfirmsOneFace() {
        const auto result = Engine({}, invent({.sizes = {6, 6, 6}}).faces, {tag(2, "Ada")}).result();
        QCOMPARE(personWith(*result, 1).name, "Ada");
        QCOMPARE(confirmedFaces(*result), Faces{2});
    }

    void namesakesStayApart_data() {
        QTest::addColumn<QString>("shownBy");
        for (const char* each : {"contacts", "a photo", "a no", "a no about another face"})
            QTest::newRow(each) << each;
    }
    void namesakesStayApart() {
        QFETCH(QString, shownBy);
        LabelledAlbum album = invent({.sizes = {6, 6, 6}});
        const bool hasContacts = shownBy == "contacts";
        std::vector log{tag(1, "Sam", hasContacts ? "father" : ""), tag(7, "Sam", hasContacts ? "son" : "")};
        if (shownBy == "a photo") album.faces[6].photo = 1;
        if (shownBy == "a no") log.push_back(saidDifferent(1, 7));
        if (shownBy == "a no about another face")
            log.insert(log.end(), {saidSame(1, 2), saidDifferent(2, 7)});
        const auto result = Engine({}, album.faces, log).result();
        QCOMPARE(facesOf(personWith(*result, 1)).size(), 6U);
        for (const FaceId face : {1, 7}) QCOMPARE(personWith(*result, face).name, "Sam");
        QVERIFY(personWith(*result, 1).identity != personWith(*result, 7).identity);
    }

    void aRenamedPersonKeepsTheirAnswersAndTags() {
        Sitting sitting(invent({.sizes = {3, 3, 3, 3}}));
        sitting.apply({tag(1, "Ada")});
        sitting.record(recognised(4, "Ada", person(sitting, 1).identity));
        sitting.apply(rename(person(sitting, 1), "Ada Roe"));
        sitting.record(recognised(7, "Ada Roe", person(sitting, 1).identity));
        QCOMPARE(confirmed(sitting), (Faces{1, 4, 7}));
        QVERIFY(together(sitting, 1, 4) && together(sitting, 1, 7));
        sitting.apply(rename(person(sitting, 1), ""));
        QCOMPARE(person(sitting, 1).name, "");
    }

    void aWrongNameIsOutvotedAndShown() {
        Sitting sitting(invent({.sizes = std::vector(4, 6)}));
        for (const Statement& said : {recognised(1, "Ada"), recognised(7, "Bo"), recognised(2, "Bo")})
            sitting.record(said);
        QCOMPARE(person(sitting, 2).name, "Bo");
        sitting.record(saidSame(2, 1));
        sitting.record(recognised(3, "Ada"));
        sitting.record(saidSame(2, 3));
        QCOMPARE(person(sitting, 2).name, "Ada");
        QCOMPARE(person(sitting, 7).name, "Bo");
        QCOMPARE(sitting.engine.result()->conflicts.size(), 1U);
    }

    void theLastCoverChosenHolds() {
        Sitting sitting(invent({.sizes = {6, 6}}));
        for (const FaceId face : {4, 2}) sitting.apply(chooseCover(face));
        QCOMPARE(person(sitting, 1).cover, 2);
        QCOMPARE(person(sitting, 7).cover, 0);
        QCOMPARE(confirmed(sitting), Faces());
    }

    void birthYearsPartLookAlikeSiblings() {
        LabelledAlbum album = invent({.sizes = std::vector(6, 5)});
        makeAlike(album, 1);
        for (int i = 0; i < 10; ++i) album.faces[i].dates.inPath = DateRange::ofYears(1970 + i, 1970 + i);
        Sitting sitting(album);
        QVERIFY(together(sitting, 1, 6));
        sitting.record(saidBorn(8, DateRange::ofYears(1975, 1975)));
        for (FaceId elder = 1; elder <= 5; ++elder)
            QVERIFY(!together(sitting, elder, 8) && together(sitting, elder, 1));
        QCOMPARE(confirmed(sitting), Faces());
    }

    void aGuestCannotDismissSomebodyWhoIsNamed() {
        Sitting sitting(invent({.sizes = {3, 3}}));
        sitting.record(recognised(1, "Ada"));
        for (const FaceId face : {1, 4}) sitting.record(by("Bo", answered(Ignoring{{face}}).front()));
        QCOMPARE(sitting.engine.result()->ignored, std::vector<FaceId>{4});
    }
};
LIKENESS_TEST(BindingTest)

}  // namespace likeness::people

#include "binding_test.moc"
