#include "core/album/library/answer_log.h"

#include <QDateTime>

#include "core/album/library/id_list.h"

namespace likeness::library {
namespace {

const QString kColumns =
    "kind, faces, others, photos, text, identity, other_identity, origin, answerer, surprise";
const QString kWithdrawalsInForce =
    "withdrawals JOIN steps ON steps.id = withdrawals.step WHERE state IN ('done', 'remote')";

}  // namespace

qint64 AnswerLog::addStep(const QString& label) {
    database_.run("UPDATE steps SET state = 'dropped' WHERE state = 'undone'");
    return database_.insert("INSERT INTO steps (label, made) VALUES (?, ?)",
                            {label, QDateTime::currentSecsSinceEpoch()});
}

qint64 AnswerLog::addRemoteStep() {
    return database_.insert("INSERT INTO steps (made, state) VALUES (?, 'remote')",
                            {QDateTime::currentSecsSinceEpoch()});
}

void AnswerLog::dropRemoteStep(qint64 step) {
    database_.run("UPDATE steps SET state = 'dropped' WHERE id = ? AND state = 'remote'", {step});
}

void AnswerLog::withdrawEntry(qint64 step, qint64 entry) {
    database_.run("INSERT INTO withdrawals (step, entry) VALUES (?, ?)", {step, entry});
}

void AnswerLog::withdrawTag(qint64 step, FaceId face, const QString& name) {
    database_.run("INSERT INTO withdrawals (step, face, name) VALUES (?, ?, ?)", {step, qint64(face), name});
}

qint64 AnswerLog::addEntry(qint64 step, const LogEntry& entry) {
    return database_.insert(
        "INSERT INTO entries (" + kColumns + ", step) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {entry.kind, idsToJson(entry.faces), idsToJson(entry.others), idsToJson(entry.photos), entry.text,
         entry.identity, entry.otherIdentity, entry.origin, entry.answerer, entry.surprise, step});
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

qint64 AnswerLog::timeOf(qint64 step) const {
    return database_.scalar("SELECT made FROM steps WHERE id = ?", {step}).toLongLong();
}

bool AnswerLog::drewFace(qint64 step) const {
    return database_.scalar("SELECT 1 FROM faces WHERE drawn_in = ?", {step}).isValid();
}

std::vector<LogEntry> AnswerLog::entries(bool withdrawn) const {
    auto rows = database_.select("SELECT entries.id, " + kColumns +
                                 ", step, made FROM entries JOIN steps ON steps.id = step "
                                 "WHERE state IN ('done', 'remote') AND entries.id " +
                                 (withdrawn ? "IN" : "NOT IN") + " (SELECT entry FROM " +
                                 kWithdrawalsInForce + " AND entry IS NOT NULL) ORDER BY entries.id");
    std::vector<LogEntry> found;
    const auto ids = [&](int column) { return idsFromJson(database_, rows.blob(column)); };
    while (rows.next())
        found.push_back({rows.integer(0), rows.text(1), ids(2), ids(3), ids(4), rows.text(5), rows.text(6),
                         rows.text(7), rows.number(8), rows.text(9), rows.value(10).toDouble(),
                         rows.integer(11), rows.integer(12)});
    return found;
}

std::map<FaceId, Tag> AnswerLog::tagsInForce() const {
    std::map<FaceId, Tag> tags = readTags(database_);
    for (auto rows =
             database_.select("SELECT face, name FROM " + kWithdrawalsInForce + " AND face IS NOT NULL");
         rows.next();) {
        const auto tag = tags.find(rows.integer(0));
        if (tag != tags.end() && (rows.text(1).isEmpty() || rows.text(1) == tag->second.name))
            tags.erase(tag);
    }
    return tags;
}

std::unordered_set<FaceId> AnswerLog::mentionedFaces() const {
    std::unordered_set<FaceId> mentioned;
    auto rows = database_.select(
        "SELECT faces FROM entries UNION ALL SELECT others FROM entries UNION ALL SELECT json_array(face) "
        "FROM withdrawals");
    while (rows.next())
        for (const FaceId face : idsFromJson(database_, rows.blob(0))) mentioned.insert(face);
    return mentioned;
}

}  // namespace likeness::library
