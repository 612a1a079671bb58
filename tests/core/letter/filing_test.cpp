#include "core/guests/letter/reading/filing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

#include "core/album/library/database.h"
#include "core/album/library/library_file.h"
#include "core/album/library/photo_store.h"
#include "core/common/io/failure.h"
#include "core/guests/letter/reading/meaning.h"
#include "tests/core/guests/sofa.h"
#include "tests/support/suite.h"

using namespace likeness;
using test::Sofa;

class FilingTest : public QObject {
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
    static letter::Filed importInto(Sofa& sofa, const QString& text) {
        return sofa.with(
            [&](album::Album& album) { return letter::fileReply(album, letter::readReply(album, text)); });
    }

    /// Faces 1 to 3 to name, and 11 and 12 to date.
    static letter::Letter sendLetter(Sofa& sofa, const QString& code = "BCDFGH",
                                     const QString& recipient = "Gran") {
        letter::Letter sent{code, recipient, 1, {1, 2, 3}, {11, 12}};
        library::saveLetter(*library::openLibrary(sofa.libraryFile, library::IfAbsent::Refuse), sent);
        return sent;
    }
    static QString sealed(const QStringList& lines, const QString& code = "BCDFGH") {
        return QString("[LIKENESS 2 %1]\n%2\n[END %3]\n")
            .arg(code, lines.join('\n'), QString::number(qChecksum((code + ' ' + lines.join(' ')).toUtf8())));
    }
    static letter::Reply read(Sofa& sofa, const QString& text, const QString& code = {}) {
        return sofa.with([&](album::Album& album) { return letter::readReply(album, text, code); });
    }
    static QString logOf(Sofa& sofa) {
        QStringList rows;
        for (const library::LogEntry& row : sofa.log()) rows << (row.kind + ' ' + row.text).trimmed();
        return rows.join("; ");
    }
    static letter::Meaning meaningOf(Sofa& sofa, const letter::Entry& entry, people::FaceId face) {
        return sofa.with([&](album::Album& album) {
            return letter::meaningOf(entry, face, "Gran", letter::Known::of(album));
        });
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
        const letter::Filed reply =
            importInto(sofa, replyText(sofa, {ofAnotherFace, dated(3, "around the flood"), named(1, "Ada")}));
        QCOMPARE(reply.added, 1);
        QCOMPARE(reply.gone, 1);
        QVERIFY(reply.unread.at(0).contains("the flood") && reply.unread.at(0).contains(".jpg"));
        QCOMPARE(sofa.log().back().text, "around the flood");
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

    void theWordsOfADateAreKeptUnderHerName() {
        Sofa sofa;
        const QString text = replyText(sofa, {dated(1, "Christmas 1975"), dated(11, "junio de 1968"),
                                              dated(21, "1948, at the wedding"), dated(31, "1950")});
        QCOMPARE(importInto(sofa, text).added, 4);
        const QString stored =
            "taken 1975; taken 1968-06; taken 1948; taken 1950; told occasion Christmas 1975; "
            "told occasion 1948, at the wedding";
        QCOMPARE(logOf(sofa), stored);
        QCOMPARE(sofa.with([](album::Album& album) {
            return album.engine()
                .result()
                ->stories.at(album.catalog().faces.at(1).photo)
                .at(0)
                .as<people::Story>()
                ->teller;
        }),
                 "Aunt Zoë");
        importInto(sofa, text);
        QCOMPARE(logOf(sofa), stored);
        importInto(sofa, replyText(sofa, {dated(1, "1976")}));
        QVERIFY(!logOf(sofa).contains("1975"));
    }

    void anyCopyWhoseChecksumHoldsIsAccepted() {
        Sofa sofa;
        sendLetter(sofa);
        const QString text = sealed({"[1] Åsa 李", "[1+] She was 5, and 3 was her lucky number", "[4] 1975"});
        const QString old = replyText(sofa, {named(1, "Ada"), dated(1, "1975")});
        for (const QString& copy :
             {text, "On 3 May 2026, Gran wrote:\n> " + QString(text).replace(' ', "\r\n> > "),
              text.left(40) + '\n' + text, QString(text).replace("[4]", "[12:03] Gran: [4]"),
              text + "> " + sealed({"[1] Bo"}).replace('\n', "\n> "), old.left(60) + '\n' + old,
              old.left(60) + "\n\nGran, [01.01.27 12:03]\n" + old.mid(60)}) {
            const letter::Reply reply = read(sofa, copy);
            QVERIFY2(reply.isSealed && reply.entries.size() == 2, qPrintable(copy));
        }
        importInto(sofa, text);
        QCOMPARE(logOf(sofa),
                 "recognised Åsa 李; taken 1975; told story She was 5, and 3 was her lucky number");
        QVERIFY_THROWS_EXCEPTION(io::Failure, read(sofa, sealed({"[1] Ada"}, "XXXXXX")));
    }

    void whatTheChecksumDoesNotVouchForMustBeChecked() {
        Sofa sofa;
        sendLetter(sofa);
        const QString text = sealed({"[1] Ada", "[1+] At the lake", "[4] 1975"});
        const letter::Reply changed = read(sofa, QString(text).replace("Ada", "Ida"));
        QVERIFY(!changed.isSealed && changed.hasBrokenSeal);
        QVERIFY((changed.entries ==
                 std::map<int, letter::Entry>{{1, {"Ida", {}, "At the lake"}}, {4, {{}, "1975"}}}));
        const letter::Reply amended = read(sofa, text + "P.S. 2 is Bo");
        QVERIFY(!amended.isSealed && amended.entries.size() == 3 && amended.entries.at(2).name == "Bo");
        QVERIFY(sofa.log().empty());
    }

    void anOrdinaryReplyFindsItsLetter() {
        Sofa sofa;
        QVERIFY_THROWS_EXCEPTION(io::Failure, read(sofa, "1 is Ada"));
        sendLetter(sofa);
        QVERIFY(!read(sofa, "1 is Ada").isLetterAssumed);
        sendLetter(sofa, "XZXZXZ", "Bo");
        QVERIFY(read(sofa, "1 is Ada").isLetterAssumed);
        for (const letter::Reply& reply :
             {read(sofa, "1 is Ada\n> Letter BCDFGH"), read(sofa, "1 is Ada", "bcdfgh")})
            QVERIFY(!reply.isLetterAssumed && !reply.isSealed && reply.letter.recipient == "Gran");
    }

    void aDoubtIsNoNameAndAStoryGoesOn() {
        Sofa sofa;
        sendLetter(sofa);
        importInto(sofa, sealed({"[1] maybe Ada", "[2] c’est moi", "[3] keine Ahnung", "[5+] We sailed"}));
        QCOMPARE(logOf(sofa), "recognised Gran; unrecognised; told story maybe Ada; told story We sailed");
        importInto(sofa, sealed({"[5+] We sailed all day"}));
        QVERIFY(logOf(sofa).endsWith("maybe Ada; told story We sailed all day"));
    }

    void aNameFieldIsReadAsAnEmailIs() {
        Sofa sofa;
        const letter::Letter sent = sendLetter(sofa);
        importInto(sofa, sealed({"[1] meine Nichte Ada", "[2] Nachbarskind", "[4] 3.5.1974"}));
        QCOMPARE(logOf(sofa),
                 "recognised Ada; taken 1974-05-03; told story meine Nichte Ada; told story Nachbarskind");
        const auto soFar = sofa.with([&](album::Album& album) { return letter::answersSoFar(album, sent); });
        QVERIFY(soFar.at(1).startsWith("This is Ada. Gran says: “meine Nichte Ada”"));
        QVERIFY(soFar.at(4).startsWith("Taken: 3 May 1974."));
    }

    void aGivenNameIsCompletedOnlyWhereTheOwnerAcceptsIt() {
        Sofa sofa;
        const letter::Letter sent = sendLetter(sofa);
        sofa.with([](album::Album& album) { album.session().name(2, {"Tom Hale"}, {}); });
        const letter::Meaning offer = meaningOf(sofa, {"Tom"}, 1);
        QCOMPARE(offer.check, "“Tom” becomes a new person, but may be Tom Hale.");
        QCOMPARE(offer.description("Gran"), "This is Tom.");
        sofa.with([&](album::Album& album) {
            letter::fileReply(album,
                              {sent, {{1, {.name = "Tom", .bearer = offer.bearers.at(0).name.identity}}}});
        });
        QCOMPARE(sofa.log().back().identity, sofa.log().front().identity);

        // A second import, in which nobody chooses, keeps the choice that was made.
        QCOMPARE(importInto(sofa, "1 is Tom, 3 is Tom").known, 1);
        QCOMPARE(logOf(sofa), "recognised Tom Hale; recognised Tom Hale; recognised Tom");
    }

    void theTreesPeopleAreNotNew() {
        Sofa sofa;
        sofa.with(album::addDemoTree);
        QCOMPARE(meaningOf(sofa, {"hugo lind"}, 0).check, "");
        QCOMPARE(meaningOf(sofa, {"Hugo"}, 0).bearers.size(), 1U);
        QCOMPARE(meaningOf(sofa, {"Eva Roe"}, 0).bearers.size(), 2U);
        QCOMPARE(meaningOf(sofa, {"Eva", "1990"}, 0).bearers.size(), 1U);
        QCOMPARE(meaningOf(sofa, {"Hug"}, 0).check, "“Hug” becomes a new person.");
    }

    void aDateOutsideALifeIsToBeChecked() {
        Sofa sofa;
        sofa.with(album::addDemoTree);
        const QString outside = "The date 1900 lies outside the life of Hugo Lind (1908–1979).";
        QCOMPARE(meaningOf(sofa, {"Hugo Lind", "1900"}, 1).check, outside);
        QCOMPARE(meaningOf(sofa, {.date = "1900"}, 1).check, "");
        sofa.with([](album::Album& album) {
            album.session().name(1, {"Hugo Lind", album.tree().people().at(7).identity}, {});
        });
        QCOMPARE(meaningOf(sofa, {.date = "1900"}, 1).check, outside);
        QVERIFY(!meaningOf(sofa, {.date = "1985"}, 1).check.isEmpty());
        QCOMPARE(meaningOf(sofa, {.date = "1950"}, 1).check, "");
    }

    void theSummaryCountsEachNumberOnce() {
        Sofa sofa;
        sendLetter(sofa);
        importInto(sofa, "1 is Otto");
        QCOMPARE(importInto(sofa, "1 is Otto\n2 is Vera in 1961\n3 maybe Otto\n4 Christmas 1975").summary(),
                 "New answers from Gran: 3. Of these, kept only as a story: 1. Imported before: 1.");
    }

    void theOwnerMayTypeAnEarlierAnswerAgain() {
        Sofa sofa;
        const letter::Letter sent = sendLetter(sofa);
        for (const char* name : {"Ada", "Bo", "Ada"})
            sofa.with([&](album::Album& album) {
                letter::fileReply(album, {sent, {{1, {.name = name, .isTypedByOwner = true}}}});
            });
        QCOMPARE(logOf(sofa), "recognised Ada");
    }
};

LIKENESS_TEST(FilingTest)
#include "filing_test.moc"
