#include "core/album/library/merge_answers.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <deque>

namespace likeness::library {
namespace {

/// A step, with all that belongs to it.
struct WholeStep {
    qint64 id = 0;
    Row row;
    std::vector<Row> entries;
    std::vector<Row> withdrawals;
    std::vector<qint64> drawnFaces;

    bool isInForce() const { return row["state"] == "done" || row["state"] == "remote"; }
    QString stateOnceMerged() const { return isInForce() ? "remote" : "dropped"; }
};

using Steps = std::map<qint64, WholeStep>;
using Renumber = std::function<qint64(qint64)>;

struct Numbering {
    Renumber face = std::identity();
    Renumber photo = std::identity();
    Renumber entry = std::identity();
};

std::vector<qint64> idsIn(const QVariant& json) {
    std::vector<qint64> ids;
    for (const auto id : QJsonDocument::fromJson(json.toByteArray()).array()) ids.push_back(id.toInteger());
    return ids;
}

QString renumberedJson(const std::vector<qint64>& ids, const Renumber& renumber) {
    QJsonArray array;
    for (const qint64 id : ids) array << renumber(id);
    return QJsonDocument(array).toJson(QJsonDocument::Compact);
}

Row renumberedEntry(Row entry, const Numbering& numbering) {
    for (const char* column : {"faces", "others"})
        entry[column] = renumberedJson(idsIn(entry[column]), numbering.face);
    entry["photos"] = renumberedJson(idsIn(entry["photos"]), numbering.photo);
    return entry;
}

Row renumberedWithdrawal(Row withdrawal, const Numbering& numbering) {
    if (withdrawal["face"].isNull())
        withdrawal["entry"] = numbering.entry(withdrawal["entry"].toLongLong());
    else
        withdrawal["face"] = numbering.face(withdrawal["face"].toLongLong());
    return withdrawal;
}

Steps readSteps(Database& database) {
    Steps steps;
    for (const Row& row : readRows(database, "steps", "1"))
        steps[row["id"].toLongLong()] = {row["id"].toLongLong(), row, {}, {}, {}};
    for (const Row& entry : readRows(database, "entries", "1 ORDER BY id"))
        steps[entry["step"].toLongLong()].entries.push_back(entry);
    for (const Row& face : readRows(database, "faces", "drawn_in IS NOT NULL"))
        steps[face["drawn_in"].toLongLong()].drawnFaces.push_back(face["id"].toLongLong());
    for (const Row& withdrawal : readRows(database, "withdrawals", "1 ORDER BY rowid"))
        steps[withdrawal["step"].toLongLong()].withdrawals.push_back(withdrawal);
    return steps;
}

/// Steps that say the same at the same second are one step, whatever copies and merges it has come through.
QStringList wordsOf(const WholeStep& step, const Numbering& numbering) {
    QStringList words{step.row["made"].toString(), renumberedJson(step.drawnFaces, numbering.face)};
    for (const Row& stored : step.withdrawals) {
        const Row withdrawal = renumberedWithdrawal(stored, numbering);
        for (const char* column : {"entry", "face", "name"}) words << withdrawal[column].toString();
    }
    for (const Row& stored : step.entries) {
        const Row entry = renumberedEntry(stored, numbering);
        for (const char* column : {"kind", "faces", "others", "photos", "text", "answerer"})
            words << entry[column].toString();
    }
    return words;
}

/// The person that an entry gives a name to; empty if it gives none.
QString identityNamedBy(const Row& entry) {
    if (entry["kind"] != "name" && entry["kind"] != "recognised") return {};
    const QString identity = entry["identity"].toString();
    return identity.isEmpty() ? "entry-" + entry["id"].toString() : identity;
}

class AnswerMerger {
public:
    AnswerMerger(const Merger& merger, PhotoMerger& photos)
        : merger_(merger),
          photos_(photos),
          ours_(readSteps(merger.ours)),
          theirs_(readSteps(merger.theirs)) {}

    void merge() {
        for (const WholeStep* step : pairSteps()) copyStep(*step);
    }

private:
    /// Returns their steps that we lack.
    std::vector<const WholeStep*> pairSteps() {
        QHash<QStringList, std::deque<qint64>> unpaired;
        for (const auto& [id, step] : ours_) unpaired[wordsOf(step, {})].push_back(id);
        const auto orShared = [this](qint64 found, qint64 id) {
            return found != 0 ? found : merger_.areKin ? id : absent(id);
        };
        const Numbering known{[&](qint64 id) { return orShared(photos_.findFace(id), id); },
                              [&](qint64 id) { return orShared(photos_.findPhoto(id), id); },
                              [&](qint64 id) { return entries_.value(id); }};
        const IdMap received = merger_.received("step");
        const IdMap given = merger_.given("step");
        std::vector<const WholeStep*> fresh;
        for (const auto& [id, step] : theirs_) {
            // A library that was restored from a backup uses its ids again.
            const auto earlier = ours_.find(received.value(id, given.value(id)));
            if (earlier != ours_.end() && earlier->second.row["made"] == step.row["made"] &&
                earlier->second.entries.size() == step.entries.size()) {
                std::erase(unpaired[wordsOf(earlier->second, {})], earlier->first);
                pairEntries(step, earlier->second);
                if (received.contains(id))
                    merger_.ours.run("UPDATE steps SET state = ? WHERE id = ?",
                                     {step.stateOnceMerged(), earlier->first});
            } else if (std::deque<qint64>& same = unpaired[wordsOf(step, known)]; !same.empty()) {
                pairEntries(step, ours_.at(same.front()));
                same.pop_front();
            } else {
                fresh.push_back(&step);
            }
        }
        return fresh;
    }

    void pairEntries(const WholeStep& theirs, const WholeStep& ours) {
        for (std::size_t i = 0; i < theirs.entries.size(); ++i) {
            entries_[theirs.entries[i]["id"].toLongLong()] = ours.entries[i]["id"].toLongLong();
            if (const QString identity = identityNamedBy(theirs.entries[i]); !identity.isEmpty())
                identities_[identity] = identityNamedBy(ours.entries[i]);
        }
        for (const qint64 face : theirs.drawnFaces) photos_.setDrawnIn(face, ours.id);
    }

    void copyStep(const WholeStep& step) {
        Row row = step.row;
        row["state"] = step.stateOnceMerged();
        const qint64 copy = insertRow(merger_.ours, "steps", row);
        merger_.remember("step", step.id, copy);
        for (const qint64 face : step.drawnFaces) {
            photos_.bringFace(face);
            photos_.setDrawnIn(face, copy);
        }
        for (const Row& entry : step.entries) copyEntry(entry, copy);
        for (const Row& withdrawal : step.withdrawals) copyWithdrawal(withdrawal, copy);
    }

    void copyEntry(const Row& theirs, qint64 ourStep) {
        Row entry = renumberedEntry(
            theirs, {[&](qint64 id) { return ourFace(id); }, [&](qint64 id) { return ourPhoto(id); }});
        entry["step"] = ourStep;
        if (const QString identity = identityNamedBy(theirs); !identity.isEmpty())
            entry["identity"] = ourIdentity(identity);
        else if (!theirs["identity"].toString().isEmpty())
            entry["identity"] = ourIdentity(theirs["identity"].toString());
        if (const QString other = theirs["other_identity"].toString(); !other.isEmpty())
            entry["other_identity"] = ourIdentity(other);
        entries_[theirs["id"].toLongLong()] = insertRow(merger_.ours, "entries", entry);
    }

    void copyWithdrawal(const Row& theirs, qint64 ourStep) {
        Row withdrawal =
            renumberedWithdrawal(theirs, {.face = [&](qint64 id) { return ourFace(id); },
                                          .entry = [&](qint64 id) { return entries_.value(id); }});
        withdrawal["step"] = ourStep;
        insertRow(merger_.ours, "withdrawals", withdrawal);
    }

    /// An entry may mention what has left its library. No row has a negative id.
    static qint64 absent(qint64 id) { return -std::abs(id); }
    qint64 ourFace(qint64 id) { return photos_.bringFace(id) != 0 ? photos_.findFace(id) : absent(id); }
    qint64 ourPhoto(qint64 id) { return photos_.bringPhoto(id) != 0 ? photos_.findPhoto(id) : absent(id); }

    /// An identity that is made from the id of a row means somebody else here. The others hold everywhere.
    QString ourIdentity(const QString& theirs) {
        if (identities_.contains(theirs)) return identities_[theirs];
        if (theirs.startsWith("face "))
            return "face " + QString::number(ourFace(theirs.section(' ', 1).toLongLong()));
        return theirs.startsWith("entry-") ? merger_.theirId + '/' + theirs : theirs;
    }

    const Merger& merger_;
    PhotoMerger& photos_;
    const Steps ours_;
    const Steps theirs_;
    IdMap entries_;
    QHash<QString, QString> identities_;
};

}  // namespace

void mergeAnswers(const Merger& merger, PhotoMerger& photos) {
    AnswerMerger(merger, photos).merge();
}

}  // namespace likeness::library
