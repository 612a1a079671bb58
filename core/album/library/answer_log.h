#pragma once

#include <optional>
#include <unordered_set>

#include "core/album/library/catalog.h"

namespace likeness::library {

/// An answer or an edit as it is stored. core/people gives the kinds their meaning.
struct LogEntry {
    qint64 id = 0;
    QString kind;
    std::vector<FaceId> faces;
    std::vector<FaceId> others;
    QString text;
    bool asked = false;
    std::vector<PhotoId> photos;
    QString identity;
    QString answerer;  ///< empty for the owner
    qint64 step = 0;
};

/// The user's answers and edits, in steps that undo takes back whole. Nothing is ever deleted from it.
/// Call what changes it inside Database::write.
class AnswerLog {
public:
    struct Step {
        qint64 id = 0;
        QString label;
    };

    explicit AnswerLog(Database& database) : database_(database) {}

    /// Starts a step, which ends the chance to redo. It may withdraw one earlier entry.
    qint64 addStep(const QString& label, std::optional<qint64> withdrawnEntry = {});
    /// Starts a step for an answer that a guest gave elsewhere. Undo and redo pass it by.
    qint64 addRemoteStep();
    void dropRemoteStep(qint64 step);
    qint64 addEntry(qint64 step, const LogEntry& entry);
    /// Makes the step withdraw any number of earlier entries.
    void addWithdrawal(qint64 step, const std::vector<qint64>& entries);

    std::optional<Step> nextToUndo() const;
    std::optional<Step> nextToRedo() const;
    void setUndone(qint64 step, bool undone);
    bool drewFace(qint64 step) const;

    /// Oldest first.
    std::vector<LogEntry> entriesInForce() const { return entries(false); }
    std::vector<LogEntry> withdrawnEntries() const { return entries(true); }

    /// Every face that an entry names, even an undone one.
    std::unordered_set<FaceId> mentionedFaces() const;

private:
    std::vector<LogEntry> entries(bool withdrawn) const;
    std::optional<Step> findStep(const QString& sql) const;

    Database& database_;
};

}  // namespace likeness::library
