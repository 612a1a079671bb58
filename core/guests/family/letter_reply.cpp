#include "core/guests/family/letter_reply.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

#include "core/album/session/names.h"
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
QByteArray jsonIn(QString packed) {
    static const QRegularExpression kWrapping(R"([^A-Za-z0-9+/=.])");
    const QStringList parts = packed.remove(kWrapping).split('.');
    QByteArray json = QByteArray::fromBase64(parts.first().toLatin1());
    if (parts.size() != 2 || parts.last() != QString::number(qChecksum(json))) failAsDamagedReply();
    return json;
}

QJsonObject unpackReply(const QString& text) {
    if (text.contains("id=\"likeness-data\""))
        throw io::Failure(
            QObject::tr("This is the letter itself. Import the answers that it gives at its end."));
    const QStringList pieces = text.split("[LIKENESS]").mid(1);
    if (pieces.isEmpty())
        throw io::Failure(QObject::tr("There are no answers here: they start with [LIKENESS]."));
    QSet<QByteArray> replies;
    for (const QString& piece : pieces) {
        constexpr int kMention = 20;  // as in a quoted "from [LIKENESS] to [END]"
        const qsizetype end = piece.indexOf("[END]");
        if (end < 0) failAsDamagedReply();
        if (end > kMention) replies << jsonIn(piece.first(end));
    }
    if (replies.isEmpty()) failAsDamagedReply();
    if (replies.size() > 1)
        throw io::Failure(
            QObject::tr("There are %1 different replies here, so none was imported. Import one at a "
                        "time, from [LIKENESS] to [END], the oldest first.")
                .arg(replies.size()));
    const QJsonObject reply = QJsonDocument::fromJson(*replies.cbegin()).object();
    if (reply["version"].toInt() > kReplyVersion)
        throw io::Failure(QObject::tr("These answers need a newer release of Likeness."));
    if (reply["version"].toInt() != kReplyVersion || !reply["answers"].isArray()) failAsDamagedReply();
    return reply;
}

people::Question questionOfReply(const QJsonObject& reply, people::FaceId face) {
    if (reply["kind"].toString() == "who") return {people::WhoQuestion{face}};
    if (reply["kind"].toString() != "when") failAsDamagedReply();
    return {people::WhenQuestion{face}};
}

/// What the answerer has said to this question, the latest last.
std::vector<people::Statement> earlierAnswers(people::Log log, const album::RemoteAnswer& now) {
    std::vector<people::Statement> found;
    for (const people::Statement& said : log) {
        if (!said.isAnswer() || said.answerer != now.answerer || said.faces() != now.question.faces())
            continue;
        const bool isAboutDate = said.as<people::Dating>() != nullptr;
        if (said.as<people::Ignoring>() ||
            (now.question.as<people::WhoQuestion>() ? said.isAboutIdentity() : isAboutDate))
            found.push_back(said);
    }
    return found;
}

bool saysTheSame(const people::Statement& a, const people::Statement& b) {
    const auto nameIn = [](const people::Statement& said) {
        return said.as<people::Naming>()
                   ? album::foldedName(QString::fromStdString(said.as<people::Naming>()->name))
                   : QString();
    };
    return a.content.index() == b.content.index() && a.date() == b.date() && nameIn(a) == nameIn(b);
}

}  // namespace

ImportedReply importReply(album::Album& album, const QString& text) {
    const QJsonObject reply = unpackReply(text);
    const QString library = reply["library"].toString();
    if (!album.catalog().ids.contains(library) && !album.catalog().mergedIds.contains(library))
        throw io::Failure(
            QObject::tr("These answers are about another library, so none was imported. Open the "
                        "folder that the letter was written from."));
    const QJsonArray list = reply["answers"].toArray();
    if (list.size() > qsizetype{LetterQuestions::kMostToName + LetterQuestions::kMostToDate})
        failAsDamagedReply();
    ImportedReply imported{recipientNamed(reply["name"].toString(), *album.engine().result())};

    std::vector<album::RemoteAnswer> answers;
    for (const auto& each : list) {
        const QJsonObject item = each.toObject();
        const people::FaceId face =
            album.faceInLetter(library, item["face"].toInteger(), item["check"].toInt(-1)).value_or(0);
        const people::Question question = questionOfReply(item, face);
        if (face == 0) {
            ++imported.gone;
            continue;
        }
        try {
            answers.push_back({question, guestAnswer(item, question), imported.answerer.toStdString(),
                               people::Origin::Letter});
        } catch (const people::UnfitAnswer& unfit) {
            imported.unread
                << QObject::tr("“%1”, for %2: %3")
                       .arg((item["date"].toString() + item["name"].toString()).left(60),
                            album.catalog().photos.at(album.catalog().faces.at(face).photo).paths.value(0),
                            QString::fromUtf8(unfit.what()));
        }
    }
    // What the host has withdrawn, or the recipient has changed, does not come back.
    std::vector<people::Statement> everSaid = album.withdrawnStatements();
    std::ranges::copy(album.log(), std::back_inserter(everSaid));
    imported.known = static_cast<int>(std::erase_if(answers, [&](const album::RemoteAnswer& each) {
        const people::Statement said = each.question.stepFor(each.answer).front();
        return std::ranges::any_of(earlierAnswers(everSaid, each), [&](const people::Statement& earlier) {
            return saysTheSame(earlier, said);
        });
    }));
    std::vector<qint64> replaced;
    for (const album::RemoteAnswer& each : answers)
        for (const people::Statement& earlier : earlierAnswers(album.log(), each))
            replaced.push_back(earlier.id);
    imported.added = static_cast<int>(answers.size());
    if (answers.empty()) return imported;
    album.session().answerRemotely(std::move(answers), replaced);
    for (const people::Answerer& answerer : album.engine().result()->answerers)
        if (answerer.name == imported.answerer.toStdString()) imported.isBelieved = answerer.isBelieved;
    return imported;
}

QString ImportedReply::summary() const {
    QStringList lines{QObject::tr("New answers from %1: %2.").arg(answerer, QString::number(added))};
    if (!isBelieved)
        lines << QObject::tr("They contradict so much of what is known that they are kept, but not used.");
    if (known > 0) lines << QObject::tr("Imported before: %1.").arg(known);
    if (gone > 0) lines << QObject::tr("About faces that are no longer in the library: %1.").arg(gone);
    if (!unread.isEmpty()) lines << QObject::tr("Left out, since they cannot be read:") << unread;
    return lines.join('\n');
}

}  // namespace likeness::guests
