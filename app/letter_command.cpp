#include <QCoreApplication>
#include <QJsonArray>

#include "app/commands.h"
#include "app/library_options.h"
#include "core/guests/letter/reading/filing.h"
#include "core/guests/letter/reading/meaning.h"
#include "core/guests/letter/reading/saved_message.h"
#include "core/guests/letter/writing/letter.h"

namespace likeness::app {
namespace {

void printUnderstood(const letter::Reply& reply, const letter::Known& known) {
    QJsonArray answers;
    for (const auto& [number, entry] : reply.entries) {
        const letter::Meaning meaning =
            letter::meaningOf(entry, reply.letter.face(number), reply.letter.recipient, known);
        QJsonObject answer{{"number", number}, {"meaning", meaning.description(reply.letter.recipient)}};
        if (!meaning.check.isEmpty()) answer["check"] = meaning.check;
        if (!meaning.guess.isEmpty()) answer["guess"] = meaning.guess;
        answers << answer;
    }
    printLine(QJsonObject{{"type", "understood"},
                          {"letter", reply.letter.code},
                          {"answerer", reply.letter.recipient},
                          {"answers", answers},
                          {"passedOver", QJsonArray::fromStringList(reply.passedOver)}});
    if (reply.hasBrokenSeal) printMessage(QObject::tr("This text was changed or cut short on its way."));
    printMessage(
        QObject::tr("Nothing is stored yet. If this is what %1 meant, run it again with --accept. The "
                    "window lets you correct it first.")
            .arg(reply.letter.recipient));
}

[[noreturn]] void askWhichLetter(const std::vector<letter::Letter>& letters) {
    QStringList lines{QObject::tr("The reply does not say which letter it answers. Add one of these:")};
    for (const letter::Letter& each : letters)
        lines << QString("--letter %1   %2").arg(each.code, letter::titleOf(each));
    throw io::Failure(lines.join("\n  "));
}

void importLetterReply(const CommandLine& line) {
    const QString message = letter::readSavedMessage(line.value("import"));
    const auto album = openAlbum(line, album::Album::Access::Answer);
    const letter::Reply reply = letter::readReply(*album, message, line.value("letter"));
    if (reply.isLetterAssumed) askWhichLetter(album->letters());
    if (!reply.isSealed && !line.isSet("accept")) return printUnderstood(reply, letter::Known::of(*album));
    const letter::Filed filed = letter::fileReply(*album, reply);
    printLine(QJsonObject{{"type", "imported"},
                          {"answerer", filed.answerer},
                          {"added", filed.added},
                          {"stories", filed.stories},
                          {"known", filed.known},
                          {"gone", filed.gone},
                          {"believed", filed.isBelieved},
                          {"unread", QJsonArray::fromStringList(filed.unread)},
                          {"passedOver", QJsonArray::fromStringList(reply.passedOver)}});
}

void exportLetter(const CommandLine& line) {
    const QString file = line.value("out");
    if (!file.endsWith(".html", Qt::CaseInsensitive) && !file.endsWith(".pdf", Qt::CaseInsensitive))
        throw UsageError(QObject::tr("--out takes a name that ends in .html or .pdf."));
    const auto language = line.isSet("language") ? languages::Language::named(line.value("language"))
                                                 : languages::Language::ofSystem();
    if (!language) throw UsageError(QObject::tr("--language takes en, de, fr or es."));
    const auto album = openAlbum(line, album::Album::Access::Read);
    const album::Snapshot snapshot = album->snapshot();
    const letter::Letter questions =
        letter::chooseQuestions(*album, letter::recipientNamed(line.value("for"), *snapshot.result));
    letter::writeLetter(snapshot, questions, {line.value("from"), line.value("message"), *language},
                        QCoreApplication::applicationFilePath(), file, line.isSet("replace"));
    printLine(QJsonObject{{"type", "letter"},
                          {"letter", questions.code},
                          {"who", qint64(questions.toName.size())},
                          {"when", qint64(questions.toDate.size())}});
    if (!line.isSet("from"))
        printMessage(QObject::tr("The letter does not say who sent it. Add --from, so that it is trusted."));
}

}  // namespace

int runLetter(const QStringList& arguments) {
    CommandLine line("letter",
                     QObject::tr("Writes a letter of questions for somebody far away, or imports the reply."),
                     "likeness letter ~/Pictures --for Gran --from Ada --out questions.pdf");
    addLibraryOptions(line);
    const QList<QCommandLineOption> forWriting{
        {"for", QObject::tr("Who is to answer."), "NAME"},
        {"from", QObject::tr("Who asks."), "NAME"},
        {"message", QObject::tr("A few words of your own, to open the letter."), "TEXT"},
        {"language", QObject::tr("en, de, fr or es; by default your own. The translations are machine-made."),
         "CODE"},
        {"out", QObject::tr("The file to write: a web page (.html), or a PDF to print (.pdf)."), "FILE"},
        {"replace", QObject::tr("Replace the file, although it is not a letter as Likeness left it.")}};
    const QList<QCommandLineOption> forImporting{
        {"import", QObject::tr("The text, or the saved e-mail (.eml), that came back."), "FILE"},
        {"letter",
         QObject::tr("Which letter it answers, where it does not say. The code is at the letter's foot."),
         "CODE"},
        {"accept", QObject::tr("Store an ordinary reply. Without this, what was understood is only shown.")}};
    line.addOptions(forWriting + forImporting);
    line.read(arguments, 1, 1);
    const bool importing = line.isSet("import");
    if (std::ranges::any_of(importing ? forWriting : forImporting,
                            [&](const auto& option) { return line.isSet(option); }) ||
        (!importing && !(line.isSet("for") && line.isSet("out"))))
        throw UsageError(QObject::tr("Give either --for and --out, or --import, each with its own options."));
    (importing ? importLetterReply : exportLetter)(line);
    return 0;
}

}  // namespace likeness::app
