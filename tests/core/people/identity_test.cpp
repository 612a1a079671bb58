#include <QTest>

#include "core/people/engine/edits.h"
#include "core/people/evidence/person_records.h"
#include "tests/core/people/invented_album.h"
#include "tests/core/people/relative.h"
#include "tests/core/people/statements.h"
#include "tests/support/suite.h"

namespace likeness::people {

/// A person is a record, which neither a face nor a name stands in for.
class IdentityTest : public QObject {
    Q_OBJECT

    /// Says yes to two people who are asked about as such, and returns how often that was.
    static int agreeToNamedPairs(Sitting& sitting) {
        int asked = 0;
        while (const auto question = sitting.engine.next({})) {
            asked += question->as<SameQuestion>()->people ? 1 : 0;
            sitting.apply(question->stepFor(sitting.replyTo(*question)));
        }
        return asked;
    }

private Q_SLOTS:
    void aBirthStaysWithTheFaceOfWhichItWasSaid() {
        Sitting sitting(invent({.sizes = {6, 6}}));
        sitting.record(recognised(1, "Ada"));
        sitting.record(saidBorn(2, yearRange(1950)));
        QVERIFY(together(sitting, 1, 2) && !person(sitting, 1).born);
        QCOMPARE(sitting.engine.next({.goal = Goal::Years, .focus = 1, .kinds = {"born"}}).value().faces(),
                 std::vector<FaceId>{1});
        sitting.record(saidSame(1, 2));
        QCOMPARE(person(sitting, 1).born, yearRange(1950));
    }

    void aLifeStaysWithItsPersonWhateverBecomesOfTheFace_data() {
        QTest::addColumn<QString>("fate");
        for (const char* fate : {"ignored", "moved", "cropped"}) QTest::newRow(fate) << fate;
    }
    void aLifeStaysWithItsPersonWhateverBecomesOfTheFace() {
        QFETCH(QString, fate);
        Sitting sitting(invent({.sizes = {6, 6}}));
        sitting.apply(rename(person(sitting, 1), "Ada"));
        sitting.apply(rename(person(sitting, 7), "Bo"));
        sitting.apply(stateBirth(person(sitting, 1), yearRange(1950)));
        sitting.apply(stateDeath(person(sitting, 1), yearRange(2020)));
        const FaceId shown = person(sitting, 1).anchor;
        if (fate == "ignored") sitting.apply(ignore({shown}));
        if (fate == "moved") sitting.apply(move({shown}, person(sitting, 7)));
        if (fate == "cropped") {
            std::erase_if(sitting.album.faces, [&](const Face& face) { return face.id == shown; });
            sitting.engine = Engine({}, sitting.album.faces, sitting.log);
        }
        const Person ada = person(sitting, shown == 1 ? 2 : 1);
        QVERIFY(ada.name == "Ada" && ada.born == yearRange(1950) && ada.died == yearRange(2020));
        QVERIFY(!person(sitting, 7).born && !person(sitting, 7).died);
    }

    void aDateStaysWithItsPhotoWhenTheFaceGoes() {
        Sitting sitting(invent({.sizes = {3}}));
        sitting.record(saidTaken(2, yearRange(1961)));
        sitting.album.faces.erase(sitting.album.faces.begin() + 1);
        const PhotoDate date = Engine({}, sitting.album.faces, sitting.log).result()->dateOf(2, {});
        QVERIFY(date.isStated() && date.range == yearRange(1961));
    }

    void aGuessedFaceIsNotConfirmedAsTheLatest() {
        LabelledAlbum album = invent({.sizes = {3, 3}});
        for (Face& face : album.faces) face.dates.inPath = yearRange(1970 + static_cast<int>(face.id));
        Sitting sitting(album);
        sitting.record(recognised(1, "Ada"));
        QVERIFY(person(sitting, 1).latest == 3 && !person(sitting, 1).latestConfirmed);
        sitting.record(saidSame(1, 3));
        QVERIFY(person(sitting, 1).latestConfirmed);
    }

    void namesAreNearByOneSlipOrByMissingWords() {
        for (const char* near : {"ella hartly", "ella hratley", "ella", "hartley", "ella m hartley",
                                 "ella hartléy", "ella h", "ellab", "hartley ella"})
            QVERIFY2(areNearNames("ella hartley", near) && areNearNames(near, "ella hartley"), near);
        for (const char* far : {"ellen", "bo hartley", "el", "elsa hartly"})
            QVERIFY2(!areNearNames("ella hartley", far), far);
        QVERIFY(!areNearNames("cousin 1", "cousin 2"));
    }

    void twoNamesOfOnePersonAreAskedAboutAndBothKept_data() {
        QTest::addColumn<QString>("other");
        QTest::addColumn<double>("drift");
        QTest::newRow("alike in looks") << "Opa" << 0.1;
        QTest::newRow("near in name") << "Karl" << 0.45;
    }
    void twoNamesOfOnePersonAreAskedAboutAndBothKept() {
        QFETCH(QString, other);
        QFETCH(double, drift);
        Sitting sitting(invent({.sizes = {6, 6, 6, 6}, .drift = drift}));
        for (const FaceId face : {1, 2}) sitting.record(recognised(face, "Karl Roe"));
        sitting.record(recognised(6, other.toStdString()));
        QVERIFY(!together(sitting, 1, 6));
        QVERIFY(agreeToNamedPairs(sitting) > 0);
        QCOMPARE(person(sitting, 6).name, "Karl Roe");
        QCOMPARE(person(sitting, 6).otherNames, std::vector{other.toStdString()});
        QVERIFY(sitting.engine.result()->conflicts.empty());
    }

    void sixWhoPoseForTheirOnlyPhotoAreAskedAbout() {
        LabelledAlbum album = invent({.sizes = {1, 1, 1, 1, 1, 1, 8, 8}});
        for (Face& face : album.faces) {
            if (face.id > 6) continue;
            face.photo = 1;
            face.prominence = 0.08F;
            face.offCentre = 0.15F * std::abs(3.5F - static_cast<float>(face.id));
        }
        Sitting sitting(album);
        QVERIFY(Relative(sitting, kEveryKind, {1, 1, 1, 0, 1, 0}).sitUntil(10));
        for (FaceId face = 1; face <= 6; ++face) QVERIFY(!person(sitting, face).name.empty());
    }

    void aGuestWhoDismissesEverybodyHidesNobody() {
        Sitting sitting(invent({.sizes = std::vector(4, 8)}));
        for (FaceId face = 1; face < 32; face += 3) {
            sitting.record(by("Eli", answered(Ignoring{{face}}).front()));
            sitting.engine.result();
        }
        QVERIFY(sitting.engine.result()->ignored.empty());
    }

    void aGuestWhoNamesAtRandomConfirmsNothingAndStartsAfreshLater() {
        Sitting sitting(invent({.sizes = std::vector(8, 6)}));
        for (FaceId face = 1; face < 48; face += 6)
            sitting.record(recognised(face, Relative::nameOf(sitting.album.labels[face].person)));
        const std::set<FaceId> before = confirmedFaces(*sitting.engine.result());
        for (FaceId face = 2; face < 48; face += 3) {
            sitting.record(by("Eli", recognised(face, Relative::nameOf(static_cast<int>(face * 5 + 3) % 8))));
            sitting.engine.result();
        }

        QCOMPARE(confirmedFaces(*sitting.engine.result()), before);
        QVERIFY(sitting.engine.next({.kinds = allKinds(), .answerer = "Eli", .time = kSecondsInDay}));

        Statement letter = by("Eli", recognised(3, Relative::nameOf(0)));
        letter.origin = Origin::Letter;
        sitting.record(letter);
        QCOMPARE(confirmedFaces(*sitting.engine.result()).size(), before.size() + 1);
    }
};

LIKENESS_TEST(IdentityTest)

}  // namespace likeness::people

#include "identity_test.moc"
