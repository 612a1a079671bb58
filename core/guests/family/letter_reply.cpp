#include "core/guests/family/letter_reply.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include "core/common/io/failure.h"
#include "core/guests/family/guest_answer.h"
#include "core/guests/family/letter.h"

namespace likeness::guests {
namespace {

constexpr int kReplyVersion = 1;

[[noreturn]] void failAsDamagedReply() {
    throw io::Failure(
        QObject::tr("These answers are damaged or cut short, so none was imported. Ask for them "
                    "again, from [LIKENESS] to [END]."));
}

/// resources/guests/letter.js writes "[LIKENESS] base64 of the JSON . its CRC-16 [END]".
QJsonObject unpackReply(const QString& text) {
    const QString opening = "[LIKENESS]";
    if (text.contains("id=\"likeness-data\""))
        throw io::Failure(
            QObject::tr("This is the letter itself. Import the answers that it gives at its end."));
    const qsizetype start = text.indexOf(opening);
    if (start < 0) throw io::Failure(QObject::tr("There are no answers here: they start with [LIKENESS]."));
    const qsizetype end = text.indexOf("[END]", start);
    if (end < 0) failAsDamagedReply();
    static const QRegularExpression kWrapping(R"([^A-Za-z0-9+/=.])");
    const QStringList parts = text.first(end).mid(start + opening.size()).remove(kWrapping).split('.');
    const QByteArray json = QByteArray::fromBase64(parts.first().toLatin1());
    if (parts.size() != 2 || parts.last() != QString::number(qChecksum(json))) failAsDamagedReply();
    const QJsonObject reply = QJsonDocument::fromJson(json).object();
    if (reply["version"].toInt() > kReplyVersion)
        throw io::Failure(QObject::tr("These answers need a newer release of Likeness."));
    if (reply["version"].toInt() != kReplyVersion || !reply["answers"].isArray()) failAsDamagedReply();
    return reply;
}

people::Question questionOfReply(const QJsonObject& reply) {
    const people::FaceId face = reply["face"].toInteger();
    if (reply["kind"].toString() == "who") return {people::WhoQuestion{face}};
    if (reply["kind"].toString() != "when") failAsDamagedReply();
    return {people::WhenQuestion{face}};
}

/// The positions in the log of what the answerer has said to this question, the latest first.
std::vector<std::size_t> earlierAnswers(const std::vector<people::Entry>& log,
                                        const people::Question& question, const std::string& answerer) {
    using enum people::EntryKind;
    std::vector<std::size_t> positions;
    for (std::size_t position = log.size(); position-- > 0;) {
        const people::Entry& entry = log[position];
        const bool fits = question.as<people::WhoQuestion>()
                              ? entry.kind == Recognised || entry.kind == Unrecognised || entry.kind == Ignore
                              : entry.kind == Taken;
        if (fits && entry.asked && entry.answerer == answerer && entry.faces == question.faces())
            positions.push_back(position);
    }
    return positions;
}

bool saysTheSame(const people::Entry& a, const people::Entry& b) {
    return a.kind == b.kind &&
           QString::fromStdString(a.text).compare(QString::fromStdString(b.text), Qt::CaseInsensitive) == 0;
}

}  // namespace

ImportedReply importReply(album::Album& album, const QString& text) {
    const QJsonObject reply = unpackReply(text);
    if (!album.catalog().ids.contains(reply["library"].toString()))
        throw io::Failure(
            QObject::tr("These answers are about another library, so none was imported. Open the "
                        "folder that the letter was written from."));
    const QJsonArray list = reply["answers"].toArray();
    if (list.size() > qsizetype{LetterQuestions::kMostToName + LetterQuestions::kMostToDate})
        failAsDamagedReply();
    ImportedReply imported{recipientNamed(reply["name"].toString(), *album.engine().result())};

    std::vector<std::pair<people::Question, people::Answer>> answers;
    for (const auto& each : list) {
        const QJsonObject item = each.toObject();
        const people::Question question = questionOfReply(item);
        const people::FaceId face = question.faces().front();
        if (!album.catalog().faces.contains(face) ||
            checkNumberOf(album.catalog(), face) != item["check"].toInt(-1)) {
            ++imported.gone;
            continue;
        }
        try {
            answers.emplace_back(question, guestAnswer(item, question));
        } catch (const people::UnfitAnswer& unfit) {
            imported.unread << QString("“%1”: %2")
                                   .arg((item["date"].toString() + item["name"].toString()).left(60),
                                        QString::fromUtf8(unfit.what()));
        }
    }
    const std::string answerer = imported.answerer.toStdString();
    for (const auto& [question, answer] : answers) {
        const people::Entry said = question.stepFor(answer).front();
        const std::vector<std::size_t> earlier = earlierAnswers(album.log(), question, answerer);
        if (std::ranges::any_of(earlier,
                                [&](std::size_t at) { return saysTheSame(album.log()[at], said); })) {
            ++imported.known;
            continue;
        }
        for (const std::size_t position : earlier) album.withdraw(position);
        album.session().answerRemotely({{question, answer, answerer}});
        ++imported.added;
    }
    return imported;
}

QString ImportedReply::summary() const {
    QStringList lines{QObject::tr("New answers from %1: %2.").arg(answerer, QString::number(added))};
    if (known > 0) lines << QObject::tr("Imported before: %1.").arg(known);
    if (gone > 0) lines << QObject::tr("About faces that are no longer in the library: %1.").arg(gone);
    if (!unread.isEmpty()) lines << QObject::tr("Left out, since they cannot be read:") << unread;
    return lines.join('\n');
}

}  // namespace likeness::guests
