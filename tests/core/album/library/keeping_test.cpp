#include <QTest>

#include <random>

#include "core/album/library/library_file.h"
#include "core/album/library/thumbnails.h"
#include "core/album/session/demo.h"
#include "core/album/session/stored_statement.h"
#include "core/album/session/writings.h"
#include "core/common/dates/date_parser.h"
#include "core/common/io/failure.h"
#include "tests/core/album/library/shelf.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::album {

class KeepingTest : public QObject {
    Q_OBJECT

    std::optional<Shelf> shelf_;

    QString refusal() {
        try {
            const Album album(shelf_->file, shelf_->folder);
        } catch (const io::Failure& failure) {
            return failure.what();
        }
        return {};
    }

private Q_SLOTS:
    void init() {
        shelf_.emplace();
        for (int i = 1; i <= 6; ++i) shelf_->put(QString("%1.png").arg(i), i, {i % 3});
        shelf_->scan();
    }

    void undoAndRedoActLikeAStackAcrossRestarts() {
        std::mt19937 random(3);
        std::optional<Album> album(std::in_place, shelf_->file, shelf_->folder);
        QStringList names{""};
        qsizetype current = 0;
        for (int move = 0; move < 80; ++move) {
            switch (random() % 4) {
                case 0:
                    names = names.first(++current) << QString("Name %1").arg(move);
                    giveName(*album, "1.png", names.last().toStdString());
                    break;
                case 1:
                    album->undo();
                    current = std::max<qsizetype>(0, current - 1);
                    break;
                case 2:
                    album->redo();
                    current = std::min(names.size() - 1, current + 1);
                    break;
                default:
                    album.emplace(shelf_->file, shelf_->folder);
            }
            const Snapshot snapshot = album->snapshot();
            QCOMPARE(nameAt(snapshot, "1.png"), names[current]);
            QCOMPARE(snapshot.undoLabel.isEmpty(), current == 0);
            QCOMPARE(snapshot.redoLabel.isEmpty(), current == names.size() - 1);
        }
    }

    void aRestartResumesAtTheSameQuestionAndNeverRepeatsNotSure() {
        // Faces that are large enough to be worth a second question.
        for (int i = 1; i <= 6; ++i)
            shelf_->put(QString("%1.png").arg(i), test::blockPhoto(i, {i % 3}).scaled(720, 480));
        shelf_->scan();
        std::optional<Album> album(std::in_place, shelf_->file, shelf_->folder);
        const people::Question first = album->session().next({}).value();
        album->session().answer(first.id, people::Choice::Unsure);
        const people::Question second = album->session().next({}).value();
        album.emplace(shelf_->file, shelf_->folder);
        QCOMPARE(album->session().next({}).value(), second);
        QVERIFY(std::minmax(first.pair()->left, first.pair()->right) !=
                std::minmax(second.pair()->left, second.pair()->right));
    }

    void aWithdrawnAnswerComesBackWithUndo() {
        Album album(shelf_->file, shelf_->folder);
        album.session().answer(album.session().next({}).value().id, people::Choice::Yes);
        album.withdraw({album.log().front().id}, "Withdraw");
        QCOMPARE(shelf_->snapshot().answers, 0);
        album.undo();
        QCOMPARE(shelf_->snapshot().answers, 1);
    }

    void anOpenAlbumTakesInAScan() {
        Album album(shelf_->file, shelf_->folder);
        QVERIFY(!album.refresh());
        shelf_->put("7.png", 7, {1, 2});
        shelf_->scan();
        QVERIFY(album.refresh());
        QCOMPARE(album.catalog().faces.size(), 8U);
        QFile::remove(shelf_->path("1.png"));
        shelf_->scan();
        QVERIFY(album.refresh());
        QVERIFY(album.catalog().photos.begin()->second.missing);
        QCOMPARE(*album.snapshot().result, *shelf_->snapshot().result);
    }

    void aDrawnFaceIsKeptAndCanBeUndone() {
        Album album(shelf_->file, shelf_->folder);
        const library::Photo photo = photoAt(album.snapshot(), "1.png");
        const QString models = shelf_->options().modelsFolder;
        QCOMPARE(album.addFace(photo.id, test::blockBox(0).adjusted(2, 2, 2, 2), models, test::blockWorker()),
                 photo.faces[0]);
        const people::FaceId drawn = album.addFace(photo.id, {60, 20, 50, 50}, models, test::blockWorker());
        QVERIFY(!library::Thumbnails(shelf_->file).face(drawn).isNull());
        album.undo();
        QVERIFY(!album.catalog().faces.contains(drawn));
        album.redo();
        QVERIFY(shelf_->snapshot().catalog->faces.contains(drawn));
    }

    void aSecondProgramMayReadButNotAnswer() {
        const Album album(shelf_->file, shelf_->folder);
        QVERIFY(refusal().contains("another Likeness"));
        QCOMPARE(shelf_->snapshot().catalog->faces.size(), 6U);
        QVERIFY_THROWS_EXCEPTION(io::Failure, Album::erase(shelf_->file));
    }

    void anUnusableFileIsRefusedUntouched_data() {
        QTest::addColumn<QString>("harm");
        QTest::addColumn<QString>("message");
        QTest::newRow("newer") << "PRAGMA user_version = 99"
                               << "newer Likeness";
        QTest::newRow("foreign") << "PRAGMA application_id = 7"
                                 << "not a Likeness library";
        QTest::newRow("cut short") << "cut"
                                   << "damaged";
        QTest::newRow("overwritten pages") << "overwrite"
                                           << "damaged";
        QTest::newRow("one byte") << "byte"
                                  << "damaged";
    }
    void anUnusableFileIsRefusedUntouched() {
        QFETCH(QString, harm);
        QFETCH(QString, message);
        if (harm.startsWith("PRAGMA")) library::Database(shelf_->file).run(harm);
        QByteArray content = test::readFile(shelf_->file);
        if (harm == "cut") content.chop(10'000);
        if (harm == "overwrite") content.replace(8192, 8192, QByteArray(8192, 'x'));
        if (harm == "byte") content = "x";
        test::writeFile(shelf_->file, content);
        QVERIFY2(refusal().contains(message), qPrintable(refusal()));
        QVERIFY_THROWS_EXCEPTION(io::Failure, shelf_->scan());
        QCOMPARE(test::readFile(shelf_->file), content);
    }

    void theLogKeepsEveryKindOfStatementUnderItsStoredName() {
        using namespace people;
        const DateRange year = DateRange::ofYears(1975, 1975);
        const TwoPeople two({"a", "b"});
        const std::vector<std::pair<QString, Statement>> kinds{
            {"same",
             {Comparison{1, 4, true, Forecast{"net", {1, 0.5F}, 0.25F, -2, 1, true}, two}, Origin::Answer}},
            {"different", {Comparison{2, 4, false}, Origin::Letter, "Bo"}},
            {"unsure", {Comparison{3, 4}, Origin::Answer}},
            {"name", {Naming{1, "Zoë", "a", {2, 3}, "zoe"}}},
            {"recognised", {Naming{2, "Zoë", "b", {}, "zoe"}, Origin::Answer}},
            {"unrecognised", {Unrecognised{3}, Origin::Answer}},
            {"join", {Regrouping{Regrouping::Kind::Join, {1, 2}, {3}, two}}},
            {"move", {Regrouping{Regrouping::Kind::Move, {1}, {4}}}},
            {"split", {Regrouping{Regrouping::Kind::Split, {2}, {3}}}},
            {"ignore", {Ignoring{{4}}}},
            {"restore", {Ignoring{{4}, false}}},
            {"cover", {Cover{2}}},
            {"newer", {Order{1, 2}, Origin::Answer}},
            {"tie", {Order{1, 3, true}, Origin::Answer}},
            {"order", {Order{3, 2}}},
            {"drag", {Drag{{1, 2, 3}, 0, 2}}},
            {"taken", {Dating{{2, 3}, year}}},
            {"taken", {Dating{{1}, {}, true}}},
            {"taken", {Dating{.date = dates::storedDate("before 1975"), .shown = 4}, Origin::Answer}},
            {"aged", {StatedAge{1, 6}}},
            {"born", {LifeEvent{LifeEvent::Kind::Birth, 1, "a", year}}},
            {"died", {LifeEvent{LifeEvent::Kind::Death, 2}}},
            {"caption", {Caption{{2, 3}, "At the lake", writingOf(u"At the lake", WrittenIn::Caption)}}},
            {"place", {Place{{1, 2}, "Whitby"}}},
            {"told occasion", {Story{1, Story::Topic::Occasion, "A wedding", "Bo"}}},
            {"also called", {OtherNames{"a", {"Zo"}, {"zo"}}}},
            {"parent", {Kinship{Kinship::Kind::Parent, "a", "b"}}},
            {"partner", {Kinship{Kinship::Kind::Partner, "a", "b", false}}},
            {"in tree", {TreeLink{"a"}}}};
        std::optional<Album> album(std::in_place, shelf_->file, shelf_->folder);
        for (const auto& [name, statement] : kinds) {
            Statement expected = album->engine().prepared({statement}).front();
            album->apply({statement}, name);
            std::tie(expected.id, expected.time) = std::tie(album->log().back().id, album->log().back().time);
            QVERIFY2(album->log().back() == expected, qPrintable(name));
            QCOMPARE(storedEntry(expected).kind, name);
        }
        const std::vector<Statement> log = album->log();
        album.emplace(shelf_->file, shelf_->folder);
        QCOMPARE(album->log(), log);
    }

    void aBackupOpensWhole() {
        Album album(shelf_->file, shelf_->folder);
        giveName(album, "1.png", "Ann");
        const QString backup = test::writeFile(shelf_->outside("it's a backup"), "an older one");
        album.backUp(backup);
        QCOMPARE(nameAt(Album(backup, shelf_->folder).snapshot(), "1.png"), "Ann");
        QVERIFY_THROWS_EXCEPTION(io::Failure, album.backUp(shelf_->file));
        QVERIFY(!QFile::permissions(backup).testFlag(QFile::ReadOther));
        QVERIFY(!QFile::permissions(shelf_->file).testFlag(QFile::ReadOther));
    }

    void onlyAWholeBackupOfThisFolderIsRestored() {
        const QString backup = shelf_->outside("backup");
        const auto restore = [&](const QString& from) {
            library::restoreLibrary(from, shelf_->file, shelf_->folder);
        };
        {
            Album album(shelf_->file, shelf_->folder);
            giveName(album, "1.png", "Ann");
            album.backUp(backup);
            giveName(album, "1.png", "Anne");
            QVERIFY_THROWS_EXCEPTION(io::Failure, restore(backup));
        }
        const QByteArray before = test::readFile(shelf_->file);
        const QString cutOff = test::writeFile(shelf_->outside("cut off"), test::readFile(backup).left(9000));
        for (const QString& unfit :
             {cutOff, prepareDemo(1).libraryFile, shelf_->outside("absent"), shelf_->file})
            QVERIFY_THROWS_EXCEPTION(io::Failure, restore(unfit));
        QCOMPARE(test::readFile(shelf_->file), before);

        restore(backup);
        QCOMPARE(nameAt(Album(shelf_->file, shelf_->folder).snapshot(), "1.png"), "Ann");
    }

    void theDemoSurvivesAScan() {
        const Demo demo = prepareDemo(1);
        const auto summary = library::scan({demo.libraryFile, demo.folder, {}, test::blockWorker()});
        QCOMPARE(summary.analysed + summary.recognised + summary.missing, 0);
        Album album(prepareDemo(1).libraryFile, demo.folder);
        QCOMPARE(std::ssize(album.catalog().photos), summary.photos);
        QVERIFY(album.snapshot().trustsEmbeddings);
        QVERIFY(album.session().next({}));
    }
};
LIKENESS_TEST(KeepingTest)

}  // namespace likeness::album

#include "keeping_test.moc"
