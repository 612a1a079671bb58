#pragma once

#include <atomic>

#include "core/album/session/album_thread.h"
#include "ui/people/document/history.h"
#include "ui/people/document/overview.h"
#include "ui/people/document/place.h"

namespace likeness::ui::people_workspace {

using album::AlbumThread;

/// The open library as the window sees it. Every call returns at once; the album does the work on its own
/// thread, and nothing is announced before it is on disk.
class Document : public QObject {
    Q_OBJECT

public:
    struct Opened {
        Source source;
        SharedOverview overview;
        Place place;
    };

    /// The question to show, if any is worth asking.
    struct NextQuestion {
        std::optional<people::Question> question;
        bool guestsHaveTheRest = false;
    };
    using Then = std::function<void()>;

    /// Opens an album in `slot`, on the album's thread. Throws io::Failure.
    static Opened open(AlbumThread::Slot& slot, Source source, quint64 seed);

    /// Takes charge of the album that was opened, and closes it in the end.
    Document(AlbumThread& thread, const Opened& opened);
    ~Document() override;

    const Source& source() const { return source_; }
    const SharedOverview& overview() const { return overview_; }
    bool canUndo() const;

    /// `questionChosen` follows the latest of these calls.
    void ask(const people::Aim& aim);
    void answer(const people::Question& question, const people::Answer& answer, const people::Aim& aim);
    /// Frees the open question's faces for guests.
    void closeQuestion();

    /// Says who a face is, as an answer that nobody asked for.
    void name(FaceId face, const people::Name& name);

    /// Who has the keyboard; empty for the library's owner. Answers and edits are recorded as theirs.
    const std::string& answerer() const { return answerer_; }
    void setAnswerer(std::string name);

    /// `label` names the step for undo, and `outcome` tells the user what it did.
    void apply(people::Step step, const QString& label, const QString& outcome, const Then& then = {});
    /// The same, in the place of the statement with that id.
    void replace(qint64 statement, people::Step step, const QString& label);
    /// Takes back one of the statements that contradict each other.
    void withdraw(const people::Statement& statement);
    void addFace(people::PhotoId photo, const QRect& box, const QString& modelsFolder,
                 const QString& workerProgram, const std::function<void(FaceId)>& added);
    /// `change` returns what to tell the user.
    void edit(std::function<QString(album::Album&)> change, const Then& then = {});
    void undo();
    void redo();

    /// Makes a new overview, after answers that did not come through here.
    void publishSoon();
    /// How long that last took of the album's thread.
    std::chrono::nanoseconds costOfPublishing() const { return costOfPublishing_; }

    /// Takes in what a scan has committed, then calls `then` with the error or an empty text.
    void refresh(const AlbumThread::OnFailure& then);
    void setScanning(bool scanning);
    bool isScanning() const { return scanning_; }

    void remember(const Place& place);

    /// Calls `work(Album&)` on the album's thread, then `done(result)` here if `receiver` still lives.
    template <class Work, class Done>
    void query(QObject* receiver, Work work, Done done) {
        thread_.run(
            receiver, [work = std::move(work)](AlbumThread::Slot& album) { return work(*album); },
            std::move(done), [this](const QString& message) { Q_EMIT failed(message); });
    }

Q_SIGNALS:
    /// There is a new overview, or a scan has started or ended, or somebody else has the keyboard.
    void changed();
    /// source() names another folder.
    void relocated();
    void questionChosen(const likeness::ui::people_workspace::Document::NextQuestion& next);
    /// An answer is on its way.
    void answering();
    /// An edit, undo or redo is on its way, and then has been saved or refused.
    void editStarted();
    void editEnded();
    void announced(const QString& message);
    void failed(const QString& message);

private:
    void publish(SharedOverview overview);

    AlbumThread& thread_;
    Source source_;
    SharedOverview overview_;
    std::string answerer_;
    bool scanning_ = false;
    bool answerUnpublished_ = false;
    std::chrono::nanoseconds costOfPublishing_{};
    int latestAsk_ = 0;
    std::shared_ptr<std::atomic_int> latestPublication_ = std::make_shared<std::atomic_int>(0);
};

}  // namespace likeness::ui::people_workspace
