#pragma once

#include <QString>

#include <map>
#include <optional>
#include <unordered_set>
#include <vector>

#include "core/album/library/catalog.h"

namespace likeness::library {

/// A statement as it is stored. docs/reference/library-format.md says what each kind keeps in which column.
struct LogEntry {
    qint64 id = 0;
    QString kind = {};
    std::vector<FaceId> faces = {};
    std::vector<FaceId> others = {};
    std::vector<PhotoId> photos = {};
    QString text = {};
    QString identity = {};
    QString otherIdentity = {};
    int origin = 0;
    QString answerer = {};  ///< empty for the owner
    double surprise = 0;
    qint64 step = 0;
    qint64 time = 0;  ///< of its step, in Unix seconds

    bool operator==(const LogEntry&) const = default;
};

/// The user's answers and edits, in steps that undo takes back whole. No entry is ever deleted from it.
/// Call what changes it inside Database::write.
class AnswerLog {
public:
    struct Step {
        qint64 id = 0;
        QString label;
    };

    explicit AnswerLog(Database& database) : database_(database) {}

    /// Starts a step, which ends the chance to redo.
    qint64 addStep(const QString& label);
    /// Starts a step for an answer that a guest gave elsewhere. Undo and redo pass it by.
    qint64 addRemoteStep();
    void dropRemoteStep(qint64 step);
    qint64 addEntry(qint64 step, const LogEntry& entry);
    /// For as long as the step is in force, the entry or the photo's tag is not.
    void withdrawEntry(qint64 step, qint64 entry);
    void withdrawTag(qint64 step, FaceId face, const QString& name);

    std::optional<Step> nextToUndo() const;
    std::optional<Step> nextToRedo() const;
    void setUndone(qint64 step, bool undone);
    qint64 timeOf(qint64 step) const;
    bool drewFace(qint64 step) const;

    /// Oldest first.
    std::vector<LogEntry> entriesInForce() const { return entries(false); }
    std::vector<LogEntry> withdrawnEntries() const { return entries(true); }
    std::map<FaceId, Tag> tagsInForce() const;
    /// Every face that an entry or a withdrawal names, even an undone one.
    std::unordered_set<FaceId> mentionedFaces() const;

private:
    std::vector<LogEntry> entries(bool withdrawn) const;
    std::optional<Step> findStep(const QString& sql) const;

    Database& database_;
};

}  // namespace likeness::library
