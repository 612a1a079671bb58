#include <QCoreApplication>
#include <QJsonArray>

#include "app/commands.h"
#include "app/library_options.h"
#include "core/common/io/files.h"
#include "core/guests/family/letter.h"
#include "core/guests/family/letter_reply.h"

namespace likeness::app {
namespace {

void importLetterReply(const CommandLine& line) {
    const QString text = QString::fromUtf8(io::readFile(line.value("import"), guests::kMostReplyBytes));
    const guests::ImportedReply reply =
        guests::importReply(*openAlbum(line, album::Album::Access::Answer), text);
    printLine(QJsonObject{{"type", "imported"},
                          {"answerer", reply.answerer},
                          {"added", reply.added},
                          {"known", reply.known},
                          {"gone", reply.gone},
                          {"believed", reply.isBelieved},
                          {"unread", QJsonArray::fromStringList(reply.unread)}});
}

void exportLetter(const CommandLine& line) {
    const QString file = line.value("out");
    if (!file.endsWith(".html", Qt::CaseInsensitive))
        throw UsageError(QObject::tr("--out takes a name that ends in .html, so that a browser opens it."));
    const auto album = openAlbum(line, album::Album::Access::Read);
    const album::Snapshot snapshot = album->snapshot();
    const QString recipient = guests::recipientNamed(line.value("for"), *snapshot.result);
    const guests::LetterQuestions questions =
        guests::writeLetter(snapshot, guests::chooseLetterQuestions(*album, recipient), recipient,
                            QCoreApplication::applicationFilePath(), file, line.isSet("replace"));
    printLine(QJsonObject{{"type", "letter"},
                          {"who", qint64(questions.toName.size())},
                          {"when", qint64(questions.toDate.size())}});
}

}  // namespace

int runLetter(const QStringList& arguments) {
    CommandLine line("letter",
                     QObject::tr("Writes a file of questions for somebody far away, or imports the reply."),
                     "likeness letter ~/Pictures --for Ada --out questions.html");
    addLibraryOptions(line);
    line.addOptions({
        {"for", QObject::tr("Who is to answer."), "NAME"},
        {"out", QObject::tr("The HTML file to write."), "FILE"},
        {"replace", QObject::tr("Replace the file, although it is not a letter as Likeness left it.")},
        {"import", QObject::tr("The file, or the saved message, that came back."), "FILE"},
    });
    line.read(arguments, 1, 1);
    const bool importing = line.isSet("import");
    if (line.isSet("for") == importing || line.isSet("out") == importing ||
        (importing && line.isSet("replace")))
        throw UsageError(QObject::tr("Give either --for and --out, or --import."));
    (importing ? importLetterReply : exportLetter)(line);
    return 0;
}

}  // namespace likeness::app
