#include <QTemporaryDir>
#include <QTest>

#include "core/album/scan/scan.h"
#include "tests/core/album/session/scanned_album.h"
#include "tests/core/people/relative.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::people {

/// Floors a little under the figures of docs/figures.md, from the photos to the result.
class RealFacesTest : public QObject {
    Q_OBJECT

    LabelledAlbum album_;

private Q_SLOTS:
    void initTestCase() {
        const QString folder = test::dataPath("lifetimes");
        if (folder.isEmpty() || test::modelsFolder().isEmpty())
            QSKIP("It needs the labelled photos and the face models.");
#ifdef __SANITIZE_ADDRESS__
        QSKIP("Scanning 495 photos takes too long under the sanitizers.");
#endif
        const QTemporaryDir scratch;
        const QString file = scratch.filePath("library.likeness");
        library::scan({file, folder + "/photos", test::modelsFolder(), test::program()});
        album::Album scanned(file, folder + "/photos");
        album_ = readAlbum(folder, scanned);
        QVERIFY(std::ranges::all_of(album_.faces, [](const Face& face) { return face.age.has_value(); }));
    }

    void trueAnswersGroupEverybody() {
        Sitting sitting(album_);
        QVERIFY(sitting.scores().f > 0.84);
        const double precision = sitting.scores().precision;
        sitting.answerUntil(100);
        QVERIFY(sitting.scores().precision >= precision);
        sitting.answerUntil(250);
        QVERIFY(sitting.scores().f > 0.95);
        QVERIFY(sitting.answerUntil(700));
        QVERIFY(sitting.scores().f > 0.98);
    }

    void aRelativeNamesTheFamilyInMinutes() {
        Sitting sitting(album_);
        Relative relative(sitting, kEveryKind);
        relative.sitUntil(5);
        QVERIFY(sitting.scores().f > 0.89);
        QVERIFY(relative.sitUntil(25));
        const NameScores names = nameScoresOf(album_, *sitting.engine.result());
        QVERIFY(sitting.scores().f > 0.93 && names.right > 0.93 && names.rightOfConfirmed > 0.97);
    }

    void aHeldKeyDoesLittleHarm() {
        for (const Choice held : {Choice::Yes, Choice::No}) {
            Sitting sitting(album_);
            const double before = sitting.scores().f;
            for (int press = 0; press < 10; ++press)
                sitting.apply(sitting.engine.next({}).value().stepFor(held));
            QVERIFY(sitting.scores().f > before - 0.08);
        }
    }
};
LIKENESS_TEST(RealFacesTest)

}  // namespace likeness::people

#include "real_faces_test.moc"
