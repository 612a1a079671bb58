#include "core/album/library/answer_log.h"

#include <QJsonArray>
#include <QJsonDocument>

#include "core/album/library/database.h"

namespace likeness::library {
namespace {

QString idsToJson(const std::vector<FaceId>& faces) {
    QJsonArray array;
    for (const FaceId face : faces) array << qint64(face);
    return QJsonDocument(array).toJson(QJsonDocument::Compact);
}

std::vector<FaceId> idsFromJson(const Database& database, const QByteArray& json) {
    const QJsonDocument document = QJsonDocument::fromJson(json);
    if (!document.isArray()) database.failAsDamaged();
    std::vector<FaceId> faces;
    for (const auto face : document.array()) faces.push_back(face.toInteger());
    return faces;
}

}  // namespace

qint64 AnswerLog::addStep(const QString& label, std::optional<qint64> withdrawnEntry) {
    database_.run("UPDATE steps SET state = 'dropped' WHERE state = 'undone'");
    return database_.insert(
        "INSERT INTO steps (label, made, withdraws) VALUES (?, ?, ?)",
        {label, QDateTime::currentSecsSinceEpoch(), withdrawnEntry ? *withdrawnEntry : QVariant()});
}

qint64 AnswerLog::addRemoteStep() {
    return database_.insert("INSERT INTO steps (made, state) VALUES (?, 'remote')",
                            {QDateTime::currentSecsSinceEpoch()});
}

void AnswerLog::dropRemoteStep(qint64 step) {
    database_.run("UPDATE steps SET state = 'dropped' WHERE id = ? AND state = 'remote'", {step});
}

void AnswerLog::addWithdrawal(qint64 step, const std::vector<qint64>& entries) {
    LogEntry withdrawal;
    withdrawal.kind = "withdrawal";
    withdrawal.text = idsToJson({entries.begin(), entries.end()});
    addEntry(step, withdrawal);
}

qint64 AnswerLog::addEntry(qint64 step, const LogEntry& entry) {
    return database_.insert(
        "INSERT INTO entries (step, kind, faces, others, text, asked, photos, identity, answerer) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {step, entry.kind, idsToJson(entry.faces), idsToJson(entry.others), entry.text, entry.asked,
         idsToJson(entry.photos), entry.identity, entry.answerer});
}

std::optional<AnswerLog::Step> AnswerLog::findStep(const QString& sql) const {
    auto rows = database_.select(sql);
    return rows.next() ? std::optional(Step{rows.integer(0), rows.text(1)}) : std::nullopt;
}

std::optional<AnswerLog::Step> AnswerLog::nextToUndo() const {
    return findStep("SELECT id, label FROM steps WHERE state = 'done' ORDER BY id DESC LIMIT 1");
}

std::optional<AnswerLog::Step> AnswerLog::nextToRedo() const {
    return findStep("SELECT id, label FROM steps WHERE state = 'undone' ORDER BY id LIMIT 1");
}

void AnswerLog::setUndone(qint64 step, bool undone) {
    database_.run("UPDATE steps SET state = ? WHERE id = ?", {QString(undone ? "undone" : "done"), step});
}

bool AnswerLog::drewFace(qint64 step) const {
    return database_.scalar("SELECT 1 FROM faces WHERE drawn_in = ?", {step}).isValid();
}

std::vector<LogEntry> AnswerLog::entries(bool withdrawn) const {
    auto rows = database_.select(
        QString("SELECT entries.id, kind, faces, others, text, asked, photos, identity, answerer, step "
                "FROM entries JOIN steps ON steps.id = step "
                "WHERE state IN ('done', 'remote') AND kind != 'withdrawal' AND entries.id %1 "
                "(SELECT withdraws FROM steps WHERE state = 'done' AND withdraws IS NOT NULL UNION ALL "
                "SELECT value FROM entries JOIN steps ON steps.id = step, "
                "json_each(CASE kind WHEN 'withdrawal' THEN text ELSE '[]' END) "
                "WHERE state IN ('done', 'remote') AND kind = 'withdrawal') ORDER BY entries.id")
            .arg(withdrawn ? "IN" : "NOT IN"));
    std::vector<LogEntry> found;
    while (rows.next())
        found.push_back({rows.integer(0), rows.text(1), idsFromJson(database_, rows.blob(2)),
                         idsFromJson(database_, rows.blob(3)), rows.text(4), rows.integer(5) != 0,
                         idsFromJson(database_, rows.blob(6)), rows.text(7), rows.text(8), rows.integer(9)});
    return found;
}

std::unordered_set<FaceId> AnswerLog::mentionedFaces() const {
    std::unordered_set<FaceId> mentioned;
    auto rows = database_.select("SELECT faces FROM entries UNION ALL SELECT others FROM entries");
    while (rows.next())
        for (const FaceId face : idsFromJson(database_, rows.blob(0))) mentioned.insert(face);
    return mentioned;
}

}  // namespace likeness::library
