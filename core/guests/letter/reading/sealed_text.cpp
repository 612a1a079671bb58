#include "core/guests/letter/reading/sealed_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include "core/common/io/failure.h"
#include "core/guests/letter/reading/quotation.h"
#include "core/guests/letter/writing/questions.h"

namespace likeness::letter {
namespace {

constexpr int kSealedFormat = 2;

const QString kOpeningSeal = R"(\[LIKENESS(?:\s+(?<format>\d+)\s+(?<code>\w+))?\])";
const QString kClosingSeal = R"(\[END(?:\s+(?<sum>\d+))?\])";

QRegularExpression sealPattern(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption);
}

const QRegularExpression& sealedText() {
    static const QRegularExpression pattern =
        sealPattern(kOpeningSeal + R"((?<body>(?:[^\[]++|\[(?!LIKENESS|END))*+))" + kClosingSeal);
    return pattern;
}

[[noreturn]] void failAsOfAnotherLibrary() {
    throw io::Failure(
        QObject::tr("These answers are about another library, so none was imported. Open the "
                    "folder that the letter was written from."));
}

/// A messenger that splits a text puts its own words before each part: "[12:03] Gran: ". So a second try
/// keeps only what `own` matches in each line.
QStringList triesAt(const QString& body, const QRegularExpression& own) {
    QStringList parts;
    for (const QRegularExpressionMatch& part : own.globalMatch(body)) parts << part.captured();
    return {body, parts.join('\n')};
}

/// Format 1 is Base64 of JSON, a full stop and its checksum.
QString checkedJson(const QString& body) {
    static const QRegularExpression kOwn(R"((*ANYCRLF)(?<!\S)[A-Za-z0-9+/=.]+(?=\h*$))",
                                         QRegularExpression::MultilineOption);
    static const QRegularExpression kWrapping(R"([^A-Za-z0-9+/=.])");
    for (QString& packed : triesAt(body, kOwn)) {
        const QStringList parts = packed.remove(kWrapping).split('.');
        const QByteArray json = QByteArray::fromBase64(parts.first().toLatin1());
        if (parts.size() == 2 && parts.last() == QString::number(qChecksum(json)))
            return QString::fromUtf8(json);
    }
    return {};
}

/// The code and the answers, on one line.
QString checkedAnswers(const QRegularExpressionMatch& text) {
    static const QRegularExpression kOwn(R"(\[\d+\+?\].*)");
    for (const QString& body : triesAt(text.captured("body"), kOwn)) {
        QString line =
            (text.captured("code") + ' ' + body).simplified().normalized(QString::NormalizationForm_C);
        if (text.captured("sum") == QString::number(qChecksum(line.toUtf8()))) return line;
    }
    return {};
}

std::optional<Reply> replyInJson(album::Album& album, const QString& json) {
    const QJsonObject object = QJsonDocument::fromJson(json.toUtf8()).object();
    const QJsonArray answers = object["answers"].toArray();
    if (object["version"].toInt() != 1 || answers.size() > Letter::kMostToName + Letter::kMostToDate)
        return std::nullopt;
    const QString library = object["library"].toString();
    if (!album.catalog().ids.contains(library) && !album.catalog().mergedIds.contains(library))
        failAsOfAnotherLibrary();
    Reply reply{.letter = {.recipient = recipientNamed(object["name"].toString(), *album.engine().result())},
                .isSealed = true};
    for (const QString kind : {"who", "when"})
        for (const auto& each : answers) {
            const QJsonObject answer = each.toObject();
            if (answer["kind"].toString() != kind) continue;
            (kind == "who" ? reply.letter.toName : reply.letter.toDate)
                .push_back(album.faceInLetter(library, answer["face"].toInteger(), answer["check"].toInt(-1))
                               .value_or(0));
            Entry entry{answer["name"].toString(), answer["date"].toString()};
            if (answer["answer"].toString() == "unsure") (kind == "who" ? entry.name : entry.date) = "?";
            if (answer["answer"].toString() == "ignore") entry.name = "not a face";
            reply.entries[reply.letter.size()] = entry;
        }
    return reply;
}

Reply replyInLine(album::Album& album, const QString& line) {
    static const QRegularExpression kAnswer(R"(\[(\d+)(\+?)\]([^\[]*))");
    Reply reply{.letter = letterWithCode(album.letters(), line.section(' ', 0, 0)), .isSealed = true};
    for (const QRegularExpressionMatch& answer : kAnswer.globalMatch(line)) {
        const int number = answer.captured(1).toInt();
        if (!reply.letter.has(number)) failAsOfAnotherLibrary();
        Entry& entry = reply.entries[number];
        (answer.capturedLength(2) > 0    ? entry.story
         : reply.letter.asksName(number) ? entry.name
                                         : entry.date) = answer.captured(3).trimmed();
    }
    return reply;
}

}  // namespace

std::optional<Reply> readSealedText(album::Album& album, const QString& message) {
    std::map<QString, int> formats;  // of each whole copy
    for (const QRegularExpressionMatch& text : sealedText().globalMatch(withoutQuoteMarks(message))) {
        const int format = std::max(1, text.captured("format").toInt());
        if (format > kSealedFormat)
            throw io::Failure(QObject::tr("These answers need a newer release of Likeness."));
        const QString content = format == 1 ? checkedJson(text.captured("body")) : checkedAnswers(text);
        if (!content.isEmpty()) formats[content] = format;
    }
    if (formats.empty()) return std::nullopt;
    if (formats.size() > 1)
        throw io::Failure(QObject::tr("There are %1 different replies here, so none was imported. Import one "
                                      "at a time, the oldest first.")
                              .arg(formats.size()));
    const auto& [content, format] = *formats.begin();
    return format == 1 ? replyInJson(album, content) : replyInLine(album, content);
}

std::optional<QString> codeOfSealedText(const QString& message) {
    // Not a mere mention, as in "from [LIKENESS] to [END]".
    static const QRegularExpression kStart = sealPattern(kOpeningSeal + R"((?![\s>]*\w{1,4}[\s>]+\[END))");
    const QRegularExpressionMatch start = kStart.match(message);
    return start.hasMatch() ? std::optional(start.captured("code")) : std::nullopt;
}

QString withoutSealedTexts(QString message) {
    static const QRegularExpression kLineOfAPart(R"((?m)^\[.*)");
    return message.replace(sealedText(), "\n\n").remove(kLineOfAPart);
}

QString withoutSeals(QString message) {
    static const QRegularExpression kSeal = sealPattern(kOpeningSeal + '|' + kClosingSeal);
    return message.replace(kSeal, "\n\n");
}

Letter letterWithCode(const std::vector<Letter>& letters, const QString& code) {
    const auto found = std::ranges::find(letters, code.trimmed().toUpper(), &Letter::code);
    if (found == letters.end())
        throw io::Failure(
            QObject::tr("This library has written no letter %1, so nothing was imported. Open the "
                        "folder that it was written from.")
                .arg(code));
    return *found;
}

}  // namespace likeness::letter
