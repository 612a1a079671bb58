#include "ui/learn/learn_workspace.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QJsonObject>
#include <QStackedWidget>

#include "core/learn/lesson_text.h"
#include "ui/common/action_button.h"
#include "ui/common/focus.h"
#include "ui/learn/answer_bar.h"
#include "ui/learn/lesson_bar.h"
#include "ui/learn/settings_panel.h"
#include "ui/learn/shows.h"
#include "ui/learn/slide_view.h"

namespace likeness::ui::learn {

using lessons::Scene;

LearnWorkspace::LearnWorkspace()
    : document_([this] { showScene(); }),
      pages_(new QStackedWidget),
      slide_(new SlideView),
      stage_(new slides::Stage),
      player_(new slides::Player(tr("Round"))),
      files_(this, document_, [this] { return shown(); }),
      class_(this, document_) {
    makeActions();
    pages_->addWidget(slide_);
    pages_->addWidget(stage_);
    passFocusTo(slide_, this);

    // Widgets enter the tab order as they are added here.
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(lessonBar_ = new LessonBar(this, document_, {theory_, experiment_, present_}));
    auto* row = new QHBoxLayout;
    column->addLayout(row, 1);
    row->addWidget(settings_ = new SettingsPanel(newSeed_, {publishedVotes_, truth_, classAnswers_}));
    auto* main = new QVBoxLayout;
    row->addLayout(main, 1);
    main->addWidget(pages_, 1);
    main->addWidget(answers_ = new AnswerBar({undo_, picture_, invite_}));
    auto* foot = new QHBoxLayout;
    main->addLayout(foot);
    foot->addWidget(player_, 1);
    exitButton_ = new ActionButton(stopPresenting_, ActionButton::Look::Quiet);
    foot->addWidget(exitButton_, 0, Qt::AlignRight);
    exitButton_->hide();
    connectParts();
}

void LearnWorkspace::makeActions() {
    const auto makeSwitch = [this](const QString& text, Qt::Key key, const std::function<void(bool)>& set) {
        QAction* action = makeAction(this, text, key, {});
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, set);
        return action;
    };
    truth_ = makeSwitch(tr("Show the truth"), Qt::Key_T, [this](bool shown) {
        document_.setTruthShown(shown);
        if (theory_->isChecked()) loadStage();
        showStep(player_->step(), 0);
    });
    classAnswers_ = makeSwitch(tr("You are the crowd"), Qt::Key_C, [this](bool on) {
        picture_->setChecked(false);
        showView(nullptr);
        document_.letClassAnswer(on);
    });
    invite_ = makeAction(this, tr("Invite the class…"), Qt::Key_I, [this] {
        if (!classAnswers_->isChecked()) classAnswers_->trigger();
        class_.invite();
    });
    invite_->setIconText(tr("Invite"));
    startAgain_ = makeAction(this, tr("Start the class again"), Qt::CTRL | Qt::Key_R,
                             [this] { document_.startClassAgain(); });
    picture_ = makeSwitch(tr("Show the run"), Qt::Key_V, [this](bool) { showStep(player_->step(), 0); });
    theory_ = makeSwitch(tr("Why?"), Qt::Key_W, [this](bool on) { showView(on ? theory_ : nullptr); });
    theory_->setToolTip(tr("The published results, and each bound's formula with this run's numbers"));
    experiment_ =
        makeSwitch(tr("Experiment"), Qt::Key_E, [this](bool on) { showView(on ? experiment_ : nullptr); });
    present_ = makeSwitch(tr("Present"), Qt::Key_F5, [this](bool on) { setPresenting(on); });
    stopPresenting_ =
        makeAction(this, tr("Stop presenting"), Qt::Key_Escape, [this] { setPresenting(false); });
    stopPresenting_->setEnabled(false);
    newSeed_ = makeAction(this, tr("Next seed"), Qt::Key_S, [this] {
        Scene next = scene();
        next.settings.seed = (next.settings.seed + 1) % std::numeric_limits<int>::max();
        document_.changeSettings(next);
    });
    publishedVotes_ = makeSwitch(tr("Published votes"), Qt::Key_P, [this](bool on) {
        Scene next = scene();
        next.settings.stopping = on ? crowd::Stopping::Majority : crowd::Stopping::Sequential;
        document_.changeSettings(next);
    });
    publishedVotes_->setToolTip(tr("Fixed majorities, in place of votes that stop once one side leads"));
    toLecture_ = makeAction(this, tr("Add to the lecture"), Qt::CTRL | Qt::Key_L, [this] {
        if (!recording_) return;
        const lessons::LessonText text = lessons::textOf(scene().lesson());
        Q_EMIT slideOffered(
            {.title = view() == teaching::Slide::View::Run
                          ? text.title
                          : text.name + ": " + (theory_->isChecked() ? theory_ : experiment_)->text(),
             .source = teaching::Slide::Source::Learn,
             .view = view(),
             .scene = lessons::sceneToObject(scene())});
        settings_->showStatus(tr("Added to the lecture, which Ctrl+4 shows."));
    });
    note_ = makeAction(this, tr("Write a note…"), Qt::Key_F2, [this] { editNote(); });
    undo_ = makeAction(this, tr("Undo"), Qt::CTRL | Qt::Key_Z, [this] { document_.undo(); });
    undo_->setEnabled(false);
}

void LearnWorkspace::connectParts() {
    connect(settings_, &SettingsPanel::edited, this, [this](auto& next) { document_.changeSettings(next); });
    connect(settings_, &SettingsPanel::refused, this, [this](const QString& message) {
        document_.addUndoStep();
        showProblem(message);
    });
    connect(settings_, &SettingsPanel::tableWanted, &files_, &LearnFiles::chooseTable);
    connect(settings_, &SettingsPanel::picturesWanted, &files_, &LearnFiles::choosePictures);
    connect(settings_, &SettingsPanel::finished, this, [this] { setFocus(); });
    connect(player_, &slides::Player::moved, this, &LearnWorkspace::showStep);
    connect(answers_, &AnswerBar::answered, this,
            [this](const lessons::Reply& given) { document_.addAnswer(given); });
    connect(&class_, &ClassDesk::votesChanged, this, [this] { showStep(player_->step(), 0); });
    connect(&recorder_, &LatestJob::failed, this, &LearnWorkspace::showProblem);
    connect(&files_, &LearnFiles::reported, settings_, &SettingsPanel::showStatus);
}

Workspace::Menus LearnWorkspace::menus() const {
    const QList<QAction*> views{theory_, experiment_, truth_, classAnswers_, picture_, present_};
    return {files_.actions(),
            {undo_, newSeed_, publishedVotes_, note_, toLecture_, startAgain_, invite_},
            lessonBar_->menu() + views};
}

QString LearnWorkspace::unsavedWork() const {
    document_.archive().waitUntilSaved();
    return document_.archive().problem();
}

void LearnWorkspace::showEvent(QShowEvent* /*event*/) {
    if (!recording_) showScene();
}

void LearnWorkspace::hideEvent(QHideEvent* event) {
    if (!event->spontaneous() && present_->isChecked()) setPresenting(false);
}

void LearnWorkspace::editNote() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Write a note"));
    dialog->setLabelText(
        tr("It stands under the title until a setting changes, and is saved with the scene."));
    dialog->setTextValue(scene().note);
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& note) {
        Scene next = scene();
        next.note = note.simplified();
        document_.replace(next);
    });
    dialog->open();
}

void LearnWorkspace::showScene() {
    const Scene& now = scene();
    recording_.reset();
    player_->load({}, 0);
    const bool answered = now.answers && !now.answers->empty();
    const QString problem = document_.archive().problem();
    settings_->showStatus(answered && problem.isEmpty()
                              ? tr("Each answer is saved: see File, Open an earlier class.")
                              : problem);
    startAgain_->setEnabled(answered);
    picture_->setEnabled(now.answers.has_value());
    undo_->setEnabled(document_.canUndo());
    truth_->setEnabled(now.items != lessons::ItemStyle::Rows || now.rows.hasTruth());
    classAnswers_->setEnabled(truth_->isEnabled() || !now.answers);  // no simulator can rank bare names
    truth_->setChecked(now.truthShown && truth_->isEnabled());
    classAnswers_->setChecked(now.answers.has_value());
    lessonBar_->showLesson(now.lesson());
    settings_->showScene(now, now.rows.size());
    publishedVotes_->setEnabled(!now.settings.rounds);  // heats know no other votes
    publishedVotes_->setChecked(now.settings.rounds || now.settings.stopping == crowd::Stopping::Majority);
    if (experiment_->isChecked()) loadStage();
    if (!now.answers) {
        class_.follow(nullptr);
        answers_->ask({});
        recorder_.start(
            [now](const std::stop_token& stop) {
                return std::make_shared<const lessons::Recording>(now, stop);
            },
            [this](SharedRecording recording) { showRecording(std::move(recording)); });
        return;
    }
    // A class's run is short, and is recorded at once so that the next key answers the next question.
    recorder_.cancel();
    try {
        showRecording(std::make_shared<const lessons::Recording>(now));
    } catch (const std::exception& error) {
        showProblem(QString::fromUtf8(error.what()));
    }
}

void LearnWorkspace::showRecording(SharedRecording recording) {
    recording_ = std::move(recording);
    class_.follow(recording_);
    if (!scene().generatesItems()) settings_->showScene(scene(), recording_->items().size());
    player_->load({{recording_->lastStep(), std::bind_front(&lessons::Recording::previousRound, recording_),
                    std::bind_front(&lessons::Recording::nextRound, recording_)}},
                  scene().step);
    if (theory_->isChecked()) loadStage();
}

void LearnWorkspace::showStep(int step, int milliseconds) {
    if (!recording_) return;
    document_.setStep(step == recording_->lastStep() ? Scene::kFinished : step);
    Frame frame(recording_, step, scene().truthShown,
                picture_->isChecked() ? Frame::Page::Picture : Frame::Page::Lesson);
    frame.liveVotes = class_.votes();
    const bool asking = frame.awaitsClass() && pages_->currentWidget() == slide_;
    answers_->ask(asking ? std::optional(frame.question()->kind) : std::nullopt);
    slide_->showFrame(std::move(frame), milliseconds);
}

void LearnWorkspace::showProblem(const QString& message) {
    recorder_.cancel();
    recording_.reset();
    class_.follow(nullptr);
    player_->load({}, 0);
    answers_->ask({});
    undo_->setEnabled(document_.canUndo());
    const QString text = document_.canUndo()
                             ? tr("%1\n\nChange a setting, or press Ctrl+Z to go back.").arg(message)
                             : message;
    slide_->showMessage(text);
    stage_->view().showMessage(text);
}

teaching::Slide::View LearnWorkspace::view() const {
    using enum teaching::Slide::View;
    return theory_->isChecked() ? Why : experiment_->isChecked() ? Experiment : Run;
}

void LearnWorkspace::showView(QAction* view) {
    QWidget* page = view ? static_cast<QWidget*>(stage_) : slide_;
    for (QAction* each : {theory_, experiment_}) each->setChecked(each == view);
    // A class that has finished wants to see its errors, which the second page plots.
    const bool classFinished = scene().answers && recording_ && recording_->result();
    stage_->load({}, view == theory_ && classFinished ? 1 : 0);
    pages_->setCurrentWidget(page);
    passFocusTo(page, this);
    page->setFocus();
    player_->setVisible(!view);
    if (view) loadStage();
    showStep(player_->step(), 0);
}

void LearnWorkspace::loadStage() {
    if (experiment_->isChecked())
        stage_->load([scene = scene()](const std::stop_token&) { return experimentShow(scene); }, 0);
    else if (recording_)
        stage_->load([recording = recording_, truth = scene().truthShown](
                         const std::stop_token&) { return whyShow(recording, truth); },
                     stage_->step());
    else if (!recorder_.isRunning())
        stage_->view().showMessage(slide_->accessibleDescription());  // why there is no run
}

void LearnWorkspace::showSlide(const teaching::Slide& slide) {
    using enum teaching::Slide::View;
    document_.replace(lessons::sceneFromObject(slide.scene));
    showView(slide.view == Why ? theory_ : slide.view == Experiment ? experiment_ : nullptr);
}

void LearnWorkspace::setPresenting(bool presenting) {
    present_->setChecked(presenting);
    stopPresenting_->setEnabled(presenting);
    exitButton_->setVisible(presenting);
    lessonBar_->setVisible(!presenting);
    settings_->setVisible(!presenting);
    slide_->setPresenting(presenting);
    stage_->view().setPresenting(presenting);
    if (isVisible()) setFocus();
    Q_EMIT presentingChanged(presenting);
}

LearnFiles::Shown LearnWorkspace::shown() const {
    LearnFiles::Shown now{scene(), recording_, view(), player_->step()};
    now.stage = pages_->currentWidget() == stage_ ? stage_ : nullptr;
    now.presenting = present_->isChecked();
    return now;
}

}  // namespace likeness::ui::learn
