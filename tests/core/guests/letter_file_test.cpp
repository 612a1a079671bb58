#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include "core/album/session/demo.h"
#include "core/common/io/failure.h"
#include "core/guests/family/letter.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

using namespace likeness;

class LetterFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;
    album::Snapshot demo_;

    guests::LetterQuestions write(const album::Snapshot& album, const QString& file,
                                  bool replace = false) const {
        return guests::writeLetter(album, {{1, album.catalog->faces.rbegin()->first}, {1}}, "Gran",
                                   test::program(), file, replace);
    }

private Q_SLOTS:
    void initTestCase() {
        const album::Demo demo = album::prepareDemo(1);
        demo_ = album::Album(demo.libraryFile, demo.folder, 1, album::Album::Access::Read).snapshot();
    }

    void itReplacesOnlyWhatAnExportWould() {
        const QString file = test::writeFile(home_.filePath("mine.html"), "mine");
        QVERIFY_THROWS_EXCEPTION(io::Failure, write(demo_, file));
        QCOMPARE(test::readFile(file), "mine");
        QCOMPARE(QProcess::execute(test::program(),
                                   {"letter", demo_.catalog->folder, "--library", demo_.libraryFile, "--for",
                                    "Gran", "--out", file, "--replace"}),
                 0);
        QCOMPARE(write(demo_, file).size(), 3U);

        QVERIFY(QFile::copy(demo_.libraryFile, home_.filePath("library.html")));
        for (const QString& place : {home_.filePath("library.html"), demo_.catalog->pathOf("letter.html")})
            QVERIFY_THROWS_EXCEPTION(io::Failure, write(demo_, place, true));
    }

    void itHoldsNoPhotoThatWasDeletedSinceTheScan() {
        album::Snapshot album = demo_;
        const auto catalog = std::make_shared<library::Catalog>(*demo_.catalog);
        album.catalog = catalog;
        catalog->photos.at(catalog->faces.at(1).photo).paths = QStringList{"deleted.jpg"};
        QCOMPARE(write(album, home_.filePath("short.html")).size(), 1U);

        catalog->folder = home_.filePath("unplugged");
        QVERIFY_THROWS_EXCEPTION(io::Failure, write(album, home_.filePath("none.html")));
        QVERIFY(!QFile::exists(home_.filePath("none.html")));
    }
};
LIKENESS_TEST(LetterFileTest)

#include "letter_file_test.moc"
