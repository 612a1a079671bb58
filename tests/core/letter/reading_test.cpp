#include <QStringEncoder>
#include <QTest>

#include "core/common/io/failure.h"
#include "core/crowd/random.h"
#include "core/guests/letter/reading/free_text.h"
#include "core/guests/letter/reading/meaning.h"
#include "core/guests/letter/reading/quotation.h"
#include "core/guests/letter/reading/saved_message.h"
#include "tests/support/suite.h"

using namespace likeness;

class ReadingTest : public QObject {
    Q_OBJECT

    /// To a letter that asks for names from 1 to 40, and for dates from 41 to 60.
    static letter::Reply replyIn(const QString& message, const guests::KnownPeople& known = {}) {
        letter::Reply reply{
            {"BCDFGH", "Gran", 0, std::vector<people::FaceId>(40), std::vector<people::FaceId>(20)}};
        letter::readFreeText(letter::withoutQuotation(message), known, reply);
        return reply;
    }
    /// Each number with its name, @date and "story".
    static QString readingOf(const QString& message) {
        QStringList parts;
        for (const auto& [number, entry] : replyIn(message).entries)
            parts << (QString::number(number) + ' ' + entry.name +
                      (entry.date.isEmpty() ? "" : " @" + entry.date) +
                      (entry.story.isEmpty() ? "" : " <" + entry.story + '>'))
                         .simplified();
        return parts.join(" | ");
    }
    static void expect(const std::vector<std::pair<QString, QString>>& readings) {
        QStringList wrong;
        for (const auto& [message, meant] : readings)
            if (readingOf(message) != meant) wrong << message + "  gave  " + readingOf(message);
        QVERIFY2(wrong.isEmpty(), qPrintable('\n' + wrong.join('\n')));
    }

    static letter::Meaning meaningOf(const letter::Entry& entry, const guests::KnownPeople& named = {}) {
        album::Snapshot album;
        album.catalog = std::make_shared<library::Catalog>();
        album.result = std::make_shared<people::Result>();
        album.family = std::make_shared<album::Family>(std::make_shared<album::Tree>(), album.result);
        return letter::meaningOf(entry, 0, "Gran", {album, named});
    }

    /// What would be stored in an album that knows three people, with "!" for a check and what it would
    /// offer.
    static void expectStored(const std::vector<std::pair<QString, QString>>& readings) {
        const guests::KnownPeople known{
            {"Ada", "a", 0, "ada"}, {"Karl", "k", 0, "karl"}, {"Lotte", "l", 0, "lotte"}};
        QStringList wrong;
        for (const auto& [message, meant] : readings) {
            const letter::Reply reply = replyIn(message, known);
            QStringList parts;
            for (const auto& [number, entry] : reply.entries) {
                const letter::Meaning meaning = meaningOf(entry, known);
                parts << QString::number(number) + ' ' + meaning.description("Gran").remove("Gran says: ") +
                             (meaning.check.isEmpty() ? "" : " ! " + meaning.guess).trimmed();
            }
            if (const QString read = (parts + reply.passedOver).join(" | "); read != meant)
                wrong << message + "  gave  " + read;
        }
        QVERIFY2(wrong.isEmpty(), qPrintable('\n' + wrong.join('\n')));
    }

private Q_SLOTS:
    void aLowerNumberStartsAnAnswerToo() {
        expect({{"8 und 13 sind Ada. 5 weiß ich nicht mehr.", "5 ? | 8 Ada | 13 Ada"},
                {"8 ist Ada, 5 kenne ich nicht", "5 ? | 8 Ada"},
                {"8 is Ada, 5 I don't know any more", "5 ? | 8 Ada"},
                {"8 c'est Ada, 5 je ne la connais pas", "5 ? | 8 Ada"},
                {"8 es Ada, 5 ya no me acuerdo", "5 ? | 8 Ada"}});
    }

    void wordsWithoutANumberAreFiledUnderNone() {
        expectStored(
            {{"3 ist Karl\nBei 8 bin ich sicher, das ist Ada.",
              "3 This is Karl. | Bei 8 bin ich sicher, das ist Ada."},
             {"12 ist Karl\nAda ist auf 13 und 14. Schön!",
              "12 This is Karl. | Ada ist auf 13 und 14. Schön!"},
             {"3 is Karl. Ada is in 13 and 14.", "3 This is Karl. | Ada is in 13 and 14."},
             {"3 ist Karl\nBis bald\nHilde\nTel. 089 1234", "3 This is Karl. | Bis bald Hilde Tel. 089 1234"},
             {"3:\nKarl", "3 This is Karl."},
             {"Auf Bild Nummer 3 ist Karl. Er war im Sommer damals 19 Jahre alt und hatte "
              "sehr\nschreckliches Heimweh.",
              "3 This is Karl. “Er war im Sommer damals 19 Jahre alt und hatte sehr schreckliches "
              "Heimweh.”"}});
    }

    void whatOnlyFramesAnAnswerIsNoStory() {
        expectStored({{"10 ist auch Karl.", "10 This is Karl."},
                      {"10 is Karl again", "10 This is Karl."},
                      {"15 ist die kleine Ada", "15 This is Ada."},
                      {"15 c'est la petite Ada", "15 This is Ada."},
                      {"6 ist nicht Ada, sondern Lotte", "6 This is Lotte."},
                      {"6 no es Ada, sino Lotte", "6 This is Lotte."},
                      {"42 muss so um 1985 gewesen sein", "42 Taken: c. 1985."},
                      {"42 must have been about 1985", "42 Taken: c. 1985."},
                      {"42 Anfang der 70er", "42 Taken: 1970 to 1973."},
                      {"42 3.5.68", "42 Taken: 3 May 1968."},
                      {"42 war Ostern 76", "42 Taken: 1976. “Ostern 76”"}});
    }

    void whatIsNotPlainIsToBeChecked() {
        expectStored({{"12 Dito", "12 “Dito”!"},
                      {"8 Schulfreundin", "8 “Schulfreundin”! This is Schulfreundin."},
                      {"17 Adas Tochter", "17 “Adas Tochter”! This is Adas Tochter."},
                      {"3 es la hermana de Ada", "3 “la hermana de Ada”! This is Ada."},
                      {"27 is little Mary Rice", "27 “little Mary Rice”! This is Mary Rice."},
                      {"27 dear old Ada Rice, aged 90", "27 “dear old Ada Rice, aged 90”! This is Ada Rice."},
                      {"27 behind Karl", "27 “behind Karl”! This is Karl."},
                      {"27 taken in Paris", "27 “taken in Paris”!"},
                      {"3 ist Otto", "3 This is Otto.!"},
                      {"3 is Ella", "3 This is Ella.!"},
                      {"9 könnte Ada sein", "9 “könnte Ada sein”!"},
                      {"48 Das Haus wurde 1920 gebaut", "48 “Das Haus wurde 1920 gebaut”! Taken: 1920."},
                      {"48 1920 wurde das Haus gebaut", "48 “1920 wurde das Haus gebaut”! Taken: 1920."},
                      {"4 Lotte (1950-2010)", "4 This is Lotte. “Lotte (1950-2010)”"},
                      {"4 Lotte, 1950-2010", "4 This is Lotte. “Lotte, 1950-2010”"}});
        letter::Entry entry = replyIn("41 our wedding in 1961").entries.at(41);
        QVERIFY(!meaningOf(entry).when);
        entry.isConfirmed = true;
        QCOMPARE(meaningOf(entry).description("Gran"), "Taken: 1961. Gran says: “our wedding in 1961”");
    }

    void anOrdinaryReplyIsReadInEachLanguage() {
        expect({{"3 is Ada, 7 was 1961", "3 Ada | 7 @1961"},
                {"Number 3 is Ada Roe and no. 41 was Christmas 1975.", "3 Ada Roe | 41 @Christmas 1975"},
                {"Nr. 3 ist Jürgen von Berg, Bild 41 war im Sommer 1961",
                 "3 Jürgen von Berg | 41 @im Sommer 1961"},
                {"1, c’est Anne\n41, c’était en 1961, au mariage", "1 Anne | 41 @en 1961, au mariage"},
                {"La 3 es María de la Cruz y la 41 fue en junio de 1968",
                 "3 María de la Cruz | 41 @en junio de 1968"},
                {"1. Ada\n2) Bo\n#3: Cy\n4 - Di\n5=Eli\n41 1948, at the wedding",
                 "1 Ada | 2 Bo | 3 Cy | 4 Di | 5 Eli | 41 @1948, at the wedding"},
                {"1 Ada 2 Bo, 9 Cy; 41 June 1975, 42 May 1968",
                 "1 Ada | 2 Bo | 9 Cy | 41 @June 1975 | 42 @May 1968"},
                {"3 is ada 7 is bo roe", "3 ada | 7 bo roe"},
                {"3, 5 and 9 are Ada. 10-12 no idea", "3 Ada | 5 Ada | 9 Ada | 10 ? | 11 ? | 12 ?"},
                {"3 weiß ich nicht\n4 je ne sais pas\n41 no sé\n42 ?", "3 ? | 4 ? | 41 @? | 42 @?"},
                {"3 is me, 4 bin ich", "3 me | 4 bin ich"},
                {"3: That's Aunt Ada in 1961", "3 Aunt Ada @in 1961"},
                {"4 is Bo. The lady in 5 is Frau Müller", "4 Bo | 5 Frau Müller"},
                {"3 is June, 4 is 李明", "3 June | 4 李明"},
                {"3 is Ada. No wait, 3 is Bo", "3 Bo <No wait>"}});
    }

    void furtherWordsAreThePhotosStory() {
        expect({{"3 is my brother Karl", "3 Karl <my brother Karl>"},
                {"3 ist meine kleine Schwester Eva", "3 Eva <meine kleine Schwester Eva>"},
                {"3 is Ada, born 1920", "3 Ada <Ada, born 1920>"},
                {"3 is Ada, 5 years old. 41 was 1961. We had just moved, 3 of us.",
                 "3 Ada <Ada, 5 years old.> | 41 @1961 <We had just moved, 3 of us.>"},
                {"41 the wedding, 10 June 1975", "41 @the wedding, 10 June 1975"},
                {"3 es Ana, el 10 de junio de 1968", "3 Ana @el 10 de junio de 1968"},
                {"41 was 1961\nWe had just moved.", "41 @1961"},
                {"41 was 1961. I think.", "41 @1961. I think"},
                {"1 is Otto, 4 might be Hilde? 41 took place in 1958",
                 "1 Otto | 4 <might be Hilde?> | 41 @took place in 1958 <took place in 1958>"},
                {"41 is our old house", "41 <our old house>"}});
    }

    void whatIsNoSureNameGivesNone() {
        for (const QString words :
             {"maybe Ada", "Ada?", "Ada or Bo", "Ada I think", "not Ada", "Ada’s friend", "My mother",
              "Ada and Bo", "vielleicht Ada", "la hermana de Ada", "Lovely photo", "the neighbour",
              "Ada but not sure", "my friend from Paris", "Meine Mutter"})
            QCOMPARE(readingOf("3 is " + words), "3 <" + words + '>');
    }

    void onlyHerOwnWordsCount() {
        const QString original = "Answer like this:\n1 is Anna\n41 was 1961";
        const QString marked = "> " + QString(original).replace('\n', "\n> ");
        for (const QString& below :
             QStringList{"On 3 May 2026, at 10:15, Ada <ada@example.org> wrote:\n\n" + marked,
                         "Am 03.05.2026 um 10:15 schrieb Ada Roe\n<ada@example.org>:\n" + original,
                         "Le 3 mai 2026 à 10:15, Ada a écrit\u00a0:\n" + original,
                         "El 3 may 2026, a las 10:15, Ada escribió:\n" + original,
                         "-----Ursprüngliche Nachricht-----\n" + original,
                         "From: Ada\nSent: 3 May 2026\n\n" + original, marked, "Love,\nGran", "Gran",
                         "Sent from my iPhone", "Liebe Grüße\nOma", "-- \n12 Mill Lane"})
            expect({{"Dear Ada,\r\nwhat 2 lovely hours!\r\n3 is Bo\r\n" + below, "3 Bo"}});
        expect({{"On 3 May 2026, Ada wrote:\n> 1 is Anna\n3 is Bo", "3 Bo"},
                {"Von: Gran\nBetreff: Fotos\n\n3 ist Bo", "3 Bo"},
                {"[12:03, 3/5/2026] Gran: 3 is Bo\n[12:04, 3/5/2026] Gran: 41 was 1961", "3 Bo | 41 @1961"}});
        QCOMPARE(replyIn("Hello!\n3 is Bo\n75 is Cy\n\nCome soon").passedOver,
                 (QStringList{"Hello!", "75 is Cy Come soon"}));
    }

    void anyMixOfHabitsGivesTheSameAnswers() {
        const QStringList labels{"", "", "No. ", "#", "Nr. ", "photo "},
            links{" is ", " ist ", ": ", " = ", ", c'est ", " es "},
            joints{"\n", ", ", "; ", " and ", "\n\n", ". "},
            names{"Ada", "Zoë Roe", "Jean-Luc", "Ana de la Cruz", "O’Neil"},
            dates{"1961", "about 1975", "junio de 1968", "25.6.1975", "1972-76", "Noël 1950", "the 60s"};
        crowd::Random random(1);
        const auto any = [&](const QStringList& list) { return list[random.below(int(list.size()))]; };
        for (int turn = 0; turn < 200; ++turn) {
            QString message;
            std::map<int, letter::Entry> meant;
            for (int number = 1 + random.below(20); number <= 60; number += 1 + random.below(20)) {
                const letter::Entry entry = meant[number] =
                    number <= 40 ? letter::Entry{any(names)} : letter::Entry{{}, any(dates)};
                message += any(labels) + QString::number(number) + any(links) + entry.name + entry.date +
                           any(joints);
            }
            QVERIFY2(replyIn(message).entries == meant,
                     qPrintable(message + "  gave  " + readingOf(message)));
        }
    }

    void aSavedFileGivesItsText() {
        const QString text = "3 ist Jürgen";
        for (const QByteArray& bytes :
             {text.toUtf8(), "\xef\xbb\xbf" + text.toUtf8(), text.toLatin1(),
              QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text))})
            QCOMPARE(letter::textOfMessage(bytes), text);
        QVERIFY_THROWS_EXCEPTION(io::Failure, letter::textOfMessage("%PDF-1.4"));
    }

    void aSavedEmailGivesItsBody() {
        if (!letter::readsEmails()) QSKIP("This build has no GMime.");
        const QByteArray head =
            "Received: by mail.example.org\r\n\tfor ada\r\nSubject: "
            "=?utf-8?Q?Re:_Brief_BCDFGH?=\r\nMIME-Version: 1.0\r\n";
        const QByteArray printable =
            "Content-Type: text/plain; charset=windows-1252\r\nContent-Transfer-Encoding: "
            "quoted-printable\r\n\r\n"
            "3 ist J=FCr=\r\ngen\r\n\r\n> 1 ist Anna\r\n";
        const QByteArray base64 =
            "Content-Type: text/plain; charset=utf-8\r\nContent-Transfer-Encoding: base64\r\n\r\n" +
            QByteArray("3 ist Jürgen").toBase64() + "\r\n";
        const QByteArray html =
            "Content-Type: text/html\r\n\r\n<div>3 ist&nbsp;J&uuml;rgen</div><blockquote>1 ist "
            "Anna</blockquote>\r\n";
        const QByteArray page = "Content-Type: text/html; name=letter.html\r\n\r\n<p>1 ist Anna</p>\r\n";
        const auto multipart = [](const QByteArray& kind, const QByteArray& first, const QByteArray& second) {
            return "Content-Type: multipart/" + kind + "; boundary=" + kind + "\r\n\r\n--" + kind + "\r\n" +
                   first + "--" + kind + "\r\n" + second + "--" + kind + "--\r\n";
        };
        for (const QByteArray& body :
             {printable, base64, html, multipart("mixed", page, multipart("alternative", printable, html))}) {
            const QString text = letter::textOfMessage(head + body);
            QCOMPARE(readingOf(text), "3 Jürgen");
            QVERIFY(text.contains("BCDFGH"));
        }
    }
};
LIKENESS_TEST(ReadingTest)

#include "reading_test.moc"
