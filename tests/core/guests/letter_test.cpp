#include "core/guests/family/letter.h"

#include <QJsonArray>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

#include "core/album/library/database.h"
#include "core/album/library/photo_store.h"
#include "core/common/io/failure.h"
#include "core/guests/family/letter_reply.h"
#include "tests/core/guests/sofa.h"
#include "tests/support/suite.h"

using namespace likeness;
using test::Sofa;

class LetterTest : public QObject {
    Q_OBJECT

    /// A reply of version 1.
    static QString replyText(Sofa& sofa, const std::vector<QJsonObject>& answers,
                             const QString& library = {}) {
        const library::Catalog catalog = sofa.with([](album::Album& album) { return album.catalog(); });
        QJsonArray list;
        for (QJsonObject answer : answers) {
            if (!answer.contains("check"))
                answer["check"] = qChecksum(catalog.faces.at(answer["face"].toInt()).firstBox());
            list << answer;
        }
        const QByteArray json =
            QJsonDocument(QJsonObject{{"version", 1},
                                      {"library", library.isEmpty() ? catalog.ids.first() : library},
                                      {"name", "Aunt Zoë"},
                                      {"answers", list}})
                .toJson(QJsonDocument::Compact);
        return QString("[LIKENESS]\n%1\n.%2\n[END]\n")
            .arg(QString::fromLatin1(json.toBase64()))
            .arg(qChecksum(json));
    }
    static QJsonObject named(int face, const QString& name) {
        return {{"kind", "who"}, {"face", face}, {"answer", "name"}, {"name", name}};
    }
    static QJsonObject dated(int face, const QString& date) {
        return {{"kind", "when"}, {"face", face}, {"answer", "date"}, {"date", date}};
    }
    static guests::ImportedReply importInto(Sofa& sofa, const QString& text) {
        return sofa.with([&](album::Album& album) { return guests::importReply(album, text); });
    }

private Q_SLOTS:
    void importingTwiceCountsOnceHoweverItWasQuoted() {
        Sofa sofa;
        const QString text = replyText(sofa, {named(1, "Ada"), named(9, "ada"), dated(1, "about 1975")});
        QCOMPARE(importInto(sofa, text).added, 3);
        const std::vector<library::LogEntry> log = sofa.log();
        QCOMPARE(log[0].identity, log[1].identity);
        QVERIFY(log[2].origin == int(people::Origin::Letter) && log[2].answerer == "Aunt Zoë");
        QString quoted = text;
        quoted.replace(QRegularExpression("([A-Za-z0-9]{30})"), "\\1\r\n> ");
        QCOMPARE(importInto(sofa, "Here you are. Love, Z.\n> " + quoted + "Sent from my phone.").known, 3);
        QVERIFY(sofa.log() == log);

        QCOMPARE(importInto(sofa, replyText(sofa, {named(1, "Ada"), dated(1, "1980")})).added, 1);
        QCOMPARE(sofa.log().size(), 3U);
        QCOMPARE(sofa.log().back().text, "1980");
    }

    void whatWasWithdrawnOrChangedStaysSo() {
        Sofa sofa;
        const QString first = replyText(sofa, {named(1, "Ada"), dated(1, "1975")});
        const QString second = replyText(sofa, {named(1, "Ada"), dated(1, "1980")});
        QVERIFY_THROWS_EXCEPTION(io::Failure, importInto(sofa, second + first));
        QCOMPARE(importInto(sofa, first + "Send it from [LIKENESS] to [END]." + first).added, 2);
        importInto(sofa, second);
        const std::vector<library::LogEntry> corrected = sofa.log();
        sofa.with([](album::Album& album) { album.undo(); });
        QVERIFY(sofa.log() == corrected);
        sofa.with([](album::Album& album) { album.withdraw({album.log().front().id}, "Withdraw"); });
        QCOMPARE(importInto(sofa, first).known, 2);
        QCOMPARE(sofa.log().size(), 1U);
        QCOMPARE(sofa.log().front().text, "1980");
    }

    void aDamagedOrForeignReplyChangesNothing() {
        Sofa sofa;
        const QString text = replyText(sofa, {named(1, "Ada"), dated(2, "1975")});
        QStringList bad{"", "Dear Bo", replyText(sofa, {named(1, "Ada")}, "another")};
        for (qsizetype at = 12; at < text.size() - 18; at += 7)
            bad << text.first(at) << QString(text).remove(at, 5)
                << QString(text).replace(at, 1, text[at] == 'A' ? 'B' : 'A');
        for (const QString& each : std::as_const(bad))
            QVERIFY_THROWS_EXCEPTION(io::Failure, importInto(sofa, each));
        QVERIFY(sofa.log().empty());
    }

    void whatCannotBeUsedIsReportedAndTheRestKept() {
        Sofa sofa;
        QJsonObject ofAnotherFace = named(2, "Bo");
        ofAnotherFace["check"] = -5;
        const guests::ImportedReply reply =
            importInto(sofa, replyText(sofa, {ofAnotherFace, dated(3, "around the flood"), named(1, "Ada")}));
        QCOMPARE(reply.added, 1);
        QCOMPARE(reply.gone, 1);
        QVERIFY(reply.summary().contains("the flood") && reply.summary().contains(".jpg"));
    }

    void aReplyStillCountsAfterAScanHasMovedTheBoxes() {
        Sofa sofa;
        const QString text = replyText(sofa, {named(1, "Ada"), dated(1, "1975")});
        const library::Face face = sofa.with([](album::Album& album) { return album.catalog().faces.at(1); });
        library::Database database(sofa.libraryFile);
        for (const int shift : {2, 3})
            database.write([&] {
                library::PhotoStore(database, {}).moveFace(1, face.photo, face.box.translated(shift, shift));
                library::reviseCatalog(database);
            });
        QVERIFY(sofa.with([&](album::Album& album) {
            return album.refresh() && album.catalog().faces.at(1).box != face.box;
        }));
        QCOMPARE(importInto(sofa, text).added, 2);
    }

    void anImportThatIsCutOffLeavesTheOldAnswersAlone() {
        Sofa sofa;
        importInto(sofa, replyText(sofa, {named(1, "Ada"), dated(1, "1975")}));
        const std::vector<library::LogEntry> before = sofa.log();
        library::Database(sofa.libraryFile)
            .run(
                "CREATE TRIGGER cut BEFORE INSERT ON entries WHEN new.text = '1980' BEGIN SELECT raise(FAIL, "
                "'cut'); END");
        QVERIFY_THROWS_EXCEPTION(io::Failure,
                                 importInto(sofa, replyText(sofa, {named(1, "Bo"), dated(1, "1980")})));
        QVERIFY(sofa.log() == before);
        QCOMPARE(album::Album(sofa.libraryFile, sofa.folder, 1, album::Album::Access::Read)
                     .log()
                     .back()
                     .date()
                     ->text(),
                 "1975");
    }

    void asksOnlyWhatIsOpen() {
        Sofa sofa;
        const auto choose = [&](const QString& recipient) {
            return sofa.with(
                [&](album::Album& album) { return guests::chooseLetterQuestions(album, recipient); });
        };
        const guests::LetterQuestions first = choose("Aunt Zoë");
        const auto unknown = static_cast<int>(first.toName.at(1));
        importInto(sofa, replyText(sofa, {named(static_cast<int>(first.toName.at(0)), "Ada"),
                                          {{"kind", "who"}, {"face", unknown}, {"answer", "unsure"}},
                                          dated(static_cast<int>(first.toDate.at(0)), "1975")}));
        const guests::LetterQuestions next = choose("Bo");
        QCOMPARE(next.toName.front(), unknown);
        QCOMPARE(std::ranges::count(next.toName, first.toName[0]), 0);
        QCOMPARE(std::ranges::count(next.toDate, first.toDate[0]), 0);
        QCOMPARE(std::ranges::count(choose("Aunt Zoë").toName, unknown), 0);
    }

    void theCommandWritesAndImports() {
        Sofa sofa;
        const QString file = sofa.path("other.likeness");
        sofa.with([&](album::Album& album) { album.backUp(file); });
        const auto run = [&](const QStringList& options) {
            QProcess letter;
            letter.start(test::program(), QStringList{"letter", sofa.folder, "--library", file} + options);
            letter.waitForFinished(300'000);
            return QJsonDocument::fromJson(letter.readAll()).object();
        };
        QVERIFY(run({"--for", "</script>", "--out", sofa.path("letter.html")}).value("who").toInt() > 0);
        const QByteArray html = test::readFile(sofa.path("letter.html"));
        QCOMPARE(html.count("</script>"), 2);
        QVERIFY(!html.contains(".jpg") && !html.contains("Demo album"));
        const QString reply =
            test::writeFile(sofa.path("reply.txt"), replyText(sofa, {named(1, "Ada")}).toUtf8());
        QCOMPARE(run({"--import", reply}).value("added"), 1);
        QCOMPARE(run({"--import", reply}).value("known"), 1);
    }
};

LIKENESS_TEST(LetterTest)
#include "letter_test.moc"
