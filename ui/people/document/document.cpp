#include "ui/people/document/document.h"

#include <QFileInfo>

#include "core/album/library/locate.h"
#include "core/album/session/demo.h"
#include "core/common/io/failure.h"
#include "core/common/io/files.h"

namespace likeness::ui::people_workspace {
namespace {

using Slot = AlbumThread::Slot;

constexpr auto kPlaceNote = "place";

SharedOverview overviewOf(album::Album& album) {
    return std::make_shared<const Overview>(album.snapshot());
}

Document::NextQuestion nextQuestion(album::Album& album, const people::Aim& aim) {
    std::optional<people::Question> question = album.session().next(aim);
    const bool guestsHaveTheRest = !question && album.session().hasOpenQuestions();
    return {std::move(question), guestsHaveTheRest};
}

}  // namespace

Document::Opened Document::open(Slot& slot, Source source, quint64 seed) {
    slot.reset();
    if (source.isDemo) {
        const album::Demo demo = album::prepareDemo(seed);
        source = {demo.folder, demo.libraryFile, true};
    }
    if (source.libraryFile.isEmpty()) source.libraryFile = library::libraryFileFor(source.folder);
    // A known folder opens even while its drive is unplugged.
    if (!io::isFolder(source.folder) && !QFileInfo::exists(source.libraryFile))
        throw io::Failure(tr("There is no folder %1.").arg(source.folder));
    auto album = std::make_unique<album::Album>(source.libraryFile, source.folder, seed);
    if (source.isDemo) album::addDemoTree(*album);
    Opened opened{source, overviewOf(*album), Place::fromText(album->note(kPlaceNote))};
    slot = std::move(album);
    return opened;
}

Document::Document(AlbumThread& thread, const Opened& opened)
    : thread_(thread), source_(opened.source), overview_(opened.overview) {}

Document::~Document() {
    thread_.run([](Slot& album) { album.reset(); });
}

bool Document::canUndo() const {
    return answerUnpublished_ || !overview_->snapshot().undoLabel.isEmpty();
}

void Document::ask(const people::Aim& aim) {
    query(
        this, [aim](album::Album& album) { return nextQuestion(album, aim); },
        [this, number = ++latestAsk_](const NextQuestion& next) {
            if (number == latestAsk_) Q_EMIT questionChosen(next);
        });
}

void Document::answer(const people::Question& question, const people::Answer& answer,
                      const people::Aim& aim) {
    answerUnpublished_ = true;
    Q_EMIT answering();
    ++*latestPublication_;
    thread_.run(
        this, [=](Slot& album) { return album->session().answer(question.id, answer); }, [](bool) {},
        [this](const QString& message) { Q_EMIT failed(tr("Your answer was not saved. %1").arg(message)); });
    // The next question goes first, since the overview of a large library takes longer.
    ask(aim);
    publishSoon();
}

void Document::name(FaceId face, const people::Name& name) {
    edit([face, name, answerer = answerer_](album::Album& album) {
        album.session().name(face, name, answerer);
        return tr("This face is %1").arg(QString::fromStdString(name.text));
    });
}

void Document::closeQuestion() {
    thread_.run([answerer = answerer_](Slot& album) { album->session().close(answerer); });
}

void Document::setAnswerer(std::string name) {
    closeQuestion();
    answerer_ = std::move(name);
    Q_EMIT changed();
}

void Document::publishSoon() {
    query(
        this,
        [latest = latestPublication_, number = ++*latestPublication_](album::Album& album) {
            const auto start = std::chrono::steady_clock::now();
            SharedOverview overview = number == *latest ? overviewOf(album) : nullptr;
            return std::pair(std::move(overview), std::chrono::steady_clock::now() - start);
        },
        [this](std::pair<SharedOverview, std::chrono::nanoseconds> made) {
            if (!made.first) return;
            answerUnpublished_ = false;
            costOfPublishing_ = made.second;
            publish(std::move(made.first));
        });
}

void Document::publish(SharedOverview overview) {
    SharedOverview old = std::exchange(overview_, std::move(overview));
    if (overview_->catalog().folder != old->catalog().folder) {  // it was relocated or removed
        history::forget(std::exchange(source_.folder, overview_->catalog().folder));
        history::noteOpened(source_);
        Q_EMIT relocated();
    }
    Q_EMIT changed();
    // Freeing a large catalog takes several frames.
    thread_.run([old = std::move(old)](Slot&) mutable { old.reset(); });
}

void Document::edit(std::function<QString(album::Album&)> change, const Then& then) {
    ++latestAsk_;
    Q_EMIT editStarted();
    thread_.run(
        this,
        [change = std::move(change)](Slot& album) {
            const QString outcome = change(*album);
            return std::pair(outcome, overviewOf(*album));
        },
        [this, then](std::pair<QString, SharedOverview> done) {
            publish(std::move(done.second));
            if (then) then();
            if (!done.first.isEmpty()) Q_EMIT announced(done.first);
            Q_EMIT editEnded();
        },
        [this](const QString& message) {
            Q_EMIT failed(tr("Nothing was changed. %1").arg(message));
            Q_EMIT editEnded();
        });
}

void Document::apply(people::Step step, const QString& label, const QString& outcome, const Then& then) {
    if (step.empty()) return;
    for (people::Statement& statement : step) statement.answerer = answerer_;
    edit(
        [step = std::move(step), label, outcome](album::Album& album) {
            album.apply(step, label);
            return outcome;
        },
        then);
}

void Document::replace(qint64 statement, people::Step step, const QString& label) {
    for (people::Statement& each : step) each.answerer = answerer_;
    edit([statement, step = std::move(step), label](album::Album& album) {
        album.replace(statement, step, label);
        return QString();
    });
}

void Document::withdraw(const people::Statement& statement) {
    const bool isTag = statement.origin == people::Origin::Tag;
    edit([id = statement.id, isTag](album::Album& album) {
        if (!album.withdraw({id}, isTag ? tr("Withdraw a tag") : tr("Withdraw an answer"))) return QString();
        return isTag ? tr("Tag withdrawn") : tr("Answer withdrawn");
    });
}

void Document::addFace(people::PhotoId photo, const QRect& box, const QString& modelsFolder,
                       const QString& workerProgram, const std::function<void(FaceId)>& added) {
    const auto face = std::make_shared<FaceId>();
    edit(
        [=](album::Album& album) {
            const std::size_t before = album.catalog().faces.size();
            *face = album.addFace(photo, box, modelsFolder, workerProgram);
            return album.catalog().faces.size() > before ? tr("Face added")
                                                         : tr("That face has a box already");
        },
        [=] { added(*face); });
}

void Document::undo() {
    edit([](album::Album& album) {
        const QString label = album.snapshot().undoLabel;
        if (label.isEmpty()) return QString();
        album.undo();
        return tr("Undone: %1").arg(label);
    });
}

void Document::redo() {
    edit([](album::Album& album) {
        const QString label = album.snapshot().redoLabel;
        if (label.isEmpty()) return QString();
        album.redo();
        return tr("Redone: %1").arg(label);
    });
}

void Document::refresh(const AlbumThread::OnFailure& then) {
    thread_.run(
        this, [](Slot& album) { return album->refresh() ? overviewOf(*album) : nullptr; },
        [this, then](SharedOverview overview) {
            if (overview) publish(std::move(overview));
            then({});
        },
        then);
}

void Document::setScanning(bool scanning) {
    scanning_ = scanning;
    Q_EMIT changed();
}

void Document::remember(const Place& place) {
    // Not worth a message if it fails: the next answer will tell of a full disk.
    thread_.run([text = place.toText()](Slot& album) { album->setNote(kPlaceNote, text); });
}

}  // namespace likeness::ui::people_workspace
