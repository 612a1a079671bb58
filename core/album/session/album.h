#pragma once

#include "core/album/library/answer_log.h"
#include "core/album/library/folder_editor.h"
#include "core/album/library/letters.h"
#include "core/album/scan/by_hand.h"
#include "core/album/session/session.h"
#include "core/album/session/snapshot.h"
#include "core/album/session/tree_file.h"
#include "core/people/engine/engine.h"

class QLockFile;

namespace likeness::album {

/// A library together with the people that follow from it: what the window and the command line both work on.
/// Calls block, belong to one thread, and throw io::Failure. A change is on disk when its call returns; one
/// that throws has changed nothing.
class Album {
public:
    enum class Access {
        Answer,  ///< creates the library if need be, and keeps other programs from answering
        Read,    ///< works beside them
    };

    /// Refuses a newer, damaged or busy library.
    Album(const QString& libraryFile, const QString& folder, quint64 seed = 1,
          Access access = Access::Answer);
    ~Album();

    /// Takes in what a scan has committed. Returns whether there was anything.
    bool refresh();
    Snapshot snapshot();
    /// For asking it things. Changes go through the album.
    people::Engine& engine() { return *engine_; }
    const library::Catalog& catalog() const { return *catalog_; }
    /// The steps in force that answered a question.
    int answers() const { return answers_; }
    /// The tags, then the other statements in force.
    const std::vector<people::Statement>& log() const { return log_; }

    /// Questions and answers go through it.
    Session& session() { return session_; }
    /// An empty step is not recorded.
    void apply(people::Step step, const QString& label);
    /// Takes back a statement and says `step` in its place, as one step.
    void replace(qint64 statement, people::Step step, const QString& label);
    /// Records answers that guests gave elsewhere, which undo() and redo() pass by, with one write to the
    /// disk. Returns the numbers by which dropRemote() takes each back. `replaced` are the ids of statements
    /// that their giver has changed with these.
    std::vector<qint64> applyRemote(std::vector<people::Step> steps,
                                    const std::vector<qint64>& replaced = {});
    void dropRemote(qint64 step);
    std::vector<people::Statement> withdrawnStatements() const;
    /// Takes back all of one guest's answers and stories, as one step.
    void withdrawAnswersOf(const std::string& answerer);
    /// Takes back statements by their ids, as one step. Returns whether any of them was still in force.
    bool withdraw(const std::vector<qint64>& statements, const QString& label);
    void undo();
    void redo();

    /// Adds a face that the user has drawn, as a step. Where the box marks a known face, returns that one.
    people::FaceId addFace(people::PhotoId photo, const QRect& box, const QString& modelsFolder,
                           const QString& workerProgram);
    /// Splits, adjusts, turns or un-splits pages, as one step.
    void setPrints(const std::vector<library::PagePrints>& pages, const QString& modelsFolder,
                   const QString& workerProgram);
    /// All of `change` or none of it, and no undo step. Refuses while a scan runs. From then on, open and
    /// scan the library by catalog().folder.
    void changeFolders(const std::function<void(library::FolderEditor&)>& change);

    /// An empty one where none was imported.
    const Tree& tree() const { return *tree_; }
    bool hasHadTree() const { return !treeStamp_.isEmpty(); }
    /// Takes it in place of an earlier one, with every link and answer kept. Neither of these is an undo
    /// step.
    void importTree(TreeFile file);
    void removeTree() { importTree({}); }

    /// Those that this library wrote, or one that it took in. The latest is first.
    std::vector<library::Letter> letters() { return library::readLetters(*database_); }
    /// The face that a reply of format 1 means, if this library or one that it took in wrote the letter.
    std::optional<people::FaceId> faceInLetter(const QString& libraryId, people::FaceId face,
                                               int checkNumber);

    /// Small things to remember with the library, such as the open page.
    QString note(const QString& key);
    void setNote(const QString& key, const QString& value);

    /// One for each face; empty where it has none.
    std::vector<std::vector<float>> embeddings(const std::vector<people::FaceId>& faces);

    /// Caches the engine's costly data, so that the next start is quick. Closing an album that answers does
    /// too.
    void saveCache();
    void backUp(const QString& file);
    /// Deletes a library with all of its face data. Close it first.
    static void erase(const QString& libraryFile);

private:
    using StartStep = std::function<qint64(library::AnswerLog&)>;

    std::vector<qint64> record(std::vector<people::Step> steps, const StartStep& startStep,
                               const std::vector<qint64>& replaced = {});
    void reload();
    std::vector<people::Face> readNewFaces(const library::Catalog& from);
    void readLog();
    void readTreeIfNew();
    void logChanged();
    void setUndone(bool undone);

    QString folder_;
    quint64 seed_;
    std::unique_ptr<QLockFile> lock_;
    std::unique_ptr<library::Database> database_;
    qint64 dataVersion_ = 0;
    qint64 revision_ = 0;
    bool trusted_ = false;
    std::size_t cacheHash_ = 0;
    std::shared_ptr<const library::Catalog> catalog_;
    std::shared_ptr<const Tree> tree_;
    QString treeStamp_;
    std::vector<people::Statement> log_;
    std::vector<qint64> stepIds_;  ///< beside log_; 0 for a tag
    int answers_ = 0;
    std::optional<people::Engine> engine_;
    Session session_{*this};
};

}  // namespace likeness::album
