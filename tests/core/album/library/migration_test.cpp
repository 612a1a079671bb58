#include <QProcess>
#include <QTest>

#include "core/album/library/format.h"
#include "core/album/library/library_file.h"
#include "core/common/io/failure.h"
#include "tests/core/album/library/shelf.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace likeness::album {

class MigrationTest : public QObject {
    Q_OBJECT

    std::optional<Shelf> shelf_;

    QString file() const { return shelf_->file; }
    void runSql(const QString& script) const {
        library::Database database(file());
        for (const QString& statement : script.split(';')) database.run(statement);
    }
    static QStringList column(const QString& file, const QString& sql) {
        library::Database database(file);
        QStringList cells;
        for (auto rows = database.select(sql); rows.next();) cells << rows.text(0);
        return cells;
    }
    static QStringList shapeOf(const QString& file) {
        return column(file,
                      "SELECT m.name || ' ' || coalesce(c.name || c.type || c.[notnull] || "
                      "quote(c.dflt_value) || c.pk, '') "
                      "FROM sqlite_master m LEFT JOIN pragma_table_info(m.name) c ORDER BY m.name, c.cid");
    }

private Q_SLOTS:
    void init() {
        shelf_.emplace();
        runSql(test::readFile(test::sourcePath("tests/core/album/library/format_1.sql")));
    }

    void format1OpensWhole() {
        Album album(file(), shelf_->folder);
        album.redo();
        const Snapshot snapshot = album.snapshot();
        QStringList groups;
        for (const people::Person& person : snapshot.result->people) {
            QStringList faces;
            for (const people::Moment& moment : person.timeline) faces << QString::number(moment.face);
            if (faces.size() == 2) faces.sort();  // the log gives these no order
            groups << QString::fromStdString(person.name) + ':' + faces.join(',');
        }
        groups.sort();
        QCOMPARE(groups, QStringList({":11", ":12", ":6", ":9", "Bo:4,5", "Cy:7,8", "Åsa:3,2,1"}));
        QCOMPARE(snapshot.result->ignored, std::vector<people::FaceId>{10});
        QCOMPARE(snapshot.answers, 5);
        QCOMPARE(snapshot.catalog->photos.at(1).taken.date(), QDate(2000, 1, 1));
        QVERIFY(snapshot.catalog->photos.at(8).missing);
        QCOMPARE(snapshot.catalog->skipped.at(0).path, "empty.jpg");
        QCOMPARE(album.embeddings({3}).at(0), std::vector<float>({1, 2}));
    }

    void aLaterFormatOpensWhole_data() {
        QTest::addColumn<QString>("format");
        for (const char* format : {"2", "3"}) QTest::newRow(format) << format;
    }

    void aLaterFormatOpensWhole() {
        QFETCH(QString, format);
        shelf_.emplace();
        runSql(test::readFile(test::sourcePath("tests/core/album/library/format_" + format + ".sql")));
        Album album(file(), shelf_->folder);
        const auto result = album.snapshot().result;
        const people::Person& ada = result->people.at(0);
        QCOMPARE(ada.name + ' ' + ada.born->text() + ' ' + ada.died->text(), "Ada 1950-06-10 2020");
        QCOMPARE(ada.timeline.size(), 4U);
        for (int place = 0; place < 4; ++place) {
            QCOMPARE(ada.timeline[place].face, 11 + place);
            QVERIFY(ada.timeline[place].confirmedMember);
        }
        QVERIFY(ada.cover == 12 && ada.timeline[2].statedAge == 30 && ada.latestConfirmed);
        QCOMPARE(result->dateOf(1, {}).range.text(), "about 1955");
        QCOMPARE(result->dateOf(2, {}).range.text(), "1960s");
        QCOMPARE(result->captions.at(5), "At the lake");
        QCOMPARE(result->answerers.at(0).unknown, std::vector<people::FaceId>{15});
        QCOMPARE(nameAt(album.snapshot(), "7.jpg") + nameAt(album.snapshot(), "8.jpg"), "Cy");
        QCOMPARE(result->people.size(), 5U);
        QVERIFY(!result->dateOf(6, {}).isKnown());

        for (int step = 0; step < 4; ++step) album.undo();
        QCOMPARE(album.snapshot().result->dateOf(6, {}).best, 1999);
        QCOMPARE(nameAt(album.snapshot(), "8.jpg"), "Di");
        const QString fresh = shelf_->outside("fresh");
        library::openLibrary(fresh, library::IfAbsent::Create);
        QCOMPARE(shapeOf(file()), shapeOf(fresh));
        QCOMPARE(column(file() + "-format-" + format, "PRAGMA user_version"), QStringList(format));
    }

    void itEndsAsANewLibraryStartsAndLeavesABackup() {
        const QStringList before = shapeOf(file());
        const QString fresh = shelf_->outside("fresh");
        const QString id = Album(file(), shelf_->folder).catalog().ids.first();
        QVERIFY(id.size() == 32 && id != Album(fresh, shelf_->folder).catalog().ids.first());
        QCOMPARE(shapeOf(file()), shapeOf(fresh));
        QCOMPARE(shapeOf(file() + "-format-1"), before);
        Album::erase(file());
        QVERIFY(!QFile::exists(file() + "-format-1"));
    }

    void everyTiffIsLookedAtForInfrared() {
        runSql("UPDATE photos SET last_path = 'slide.TIF' WHERE id = 2");
        library::openLibrary(file(), library::IfAbsent::Refuse);
        QCOMPARE(column(file(), "SELECT id FROM photos WHERE may_be_misread"), QStringList("2"));
    }

    void aMoveKeepsOnlyItsNeighboursAndAForecastNamesItsDescriber() {
        runSql(
            "UPDATE settings SET value = 'net' WHERE key = 'describer';"
            "INSERT INTO entries VALUES (17, 17, 'order', '[3]', '[1,9,2]', '', 0), (18, 17, 'order', "
            "'[6,4]', '[3]', '', 0),"
            "(19, 17, 'same', '[1]', '[2]', 'forecast2 1 0 -5', 1), (20, 17, 'unsure', '[1]', '[2]', "
            "'forecast2 0 1 7', 1)");
        library::openLibrary(file(), library::IfAbsent::Refuse);
        QCOMPARE(column(file(), "SELECT faces || others || text FROM entries WHERE id > 16"),
                 QStringList({"[3][2]", "[6][3]", "[1][2]forecast net 0 -5", "[1][2]forecast hog-288 1 7"}));
    }

    void aKillInTheMiddleLeavesFormat1() {
        // The migration's last statement changes this entry, and then writes to the log file without end.
        runSql("PRAGMA journal_mode = WAL; UPDATE entries SET text = 'forecast2 0 1' WHERE id = 1");
        library::Database(file()).run(
            "CREATE TRIGGER stall AFTER UPDATE OF text ON entries BEGIN INSERT INTO settings SELECT * FROM "
            "(WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 50000000) SELECT i, i "
            "FROM n); END");
        const QStringList before = shapeOf(file());
        QProcess program;
        program.start(test::program(), {"export", shelf_->folder, "--library", file()});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(file() + "-wal").size() > 0, 300'000);
        program.kill();
        QVERIFY(program.waitForFinished());
        QCOMPARE(column(file(), "PRAGMA user_version"), QStringList("1"));
        QCOMPARE(shapeOf(file()), before);
        runSql("DROP TRIGGER stall");
        QCOMPARE(shelf_->snapshot().answers, 5);
    }

    void nothingIsMigratedWithoutItsBackup() {
        QDir().mkpath(file() + "-format-1/in the way");
        QVERIFY_THROWS_EXCEPTION(io::Failure, shelf_->snapshot());
        QCOMPARE(column(file(), "PRAGMA user_version"), QStringList("1"));
    }
};
LIKENESS_TEST(MigrationTest)

}  // namespace likeness::album

#include "migration_test.moc"
