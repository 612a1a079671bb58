#include "ui/learn/learn_workspace.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QStackedWidget>

#include "ui/common/action_button.h"
#include "ui/common/focus.h"
#include "ui/learn/answer_bar.h"
#include "ui/learn/experiment_view.h"
#include "ui/learn/lesson_bar.h"
#include "ui/learn/player.h"
#include "ui/learn/settings_panel.h"
#include "ui/learn/slide.h"
#include "ui/learn/slide_view.h"

namespace likeness::ui::learn {

using lessons::Scene;

LearnWorkspace::LearnWorkspace()
    : document_([this] { showScene(); }),
      pages_(new QStackedWidget),
      slide_(new SlideView),
      study_(new ExperimentView),
      player_(new Player),
      files_(this, document_, [this] { return shown(); }),
      class_(this, document_) {
    makeActions();
    pages_->addWidget(slide_);
    pages_->addWidget(study_);
    passFocusTo(slide_, this);

    // Widgets enter the tab order as they are added here.
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(lessonBar_ = new LessonBar(this, document_, {theory_, experiment_, present_}));
    auto* row = new QHBoxLayout;
    column->addLayout(row, 1);
    row->addWidget(settings_ = new SettingsPanel(newSeed_, {truth_, classAnswers_}));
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
        showStep(player_->step(), 0);
    });
    classAnswers_ = makeSwitch(tr("You are the crowd"), Qt::Key_C, [this](bool on) {
        theory_->setChecked(false);
        picture_->setChecked(false);
        showExperiment(false);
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
    theory_ = makeSwitch(tr("Why?"), Qt::Key_W, [this](bool) { showExperiment(false); });
    theory_->setToolTip(tr("The error curve, and each bound's formula with this run's numbers"));
    experiment_ = makeSwitch(tr("Experiment"), Qt::Key_E, [this](bool on) { showExperiment(on); });
    present_ = makeSwitch(tr("Present"), Qt::Key_F5, [this](bool on) { setPresenting(on); });
    stopPresenting_ =
        makeAction(this, tr("Stop presenting"), Qt::Key_Escape, [this] { setPresenting(false); });
    stopPresenting_->setEnabled(false);
    newSeed_ = makeAction(this, tr("Next seed"), Qt::Key_S, [this] {
        Scene next = scene();
        next.settings.seed = (next.settings.seed + 1) % std::numeric_limits<int>::max();
        document_.changeSettings(next);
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
    connect(player_, &Player::moved, this, &LearnWorkspace::showStep);
    connect(answers_, &AnswerBar::answered, this,
            [this](const lessons::Reply& given) { document_.addAnswer(given); });
    connect(&class_, &ClassDesk::votesChanged, this, [this] { showStep(player_->step(), 0); });
    connect(&recorder_, &LatestJob::failed, this, &LearnWorkspace::showProblem);
    connect(&files_, &LearnFiles::reported, settings_, &SettingsPanel::showStatus);
}

Workspace::Menus LearnWorkspace::menus() const {
    const QList<QAction*> views{theory_, experiment_, truth_, classAnswers_, picture_, present_};
    return {files_.actions(), {undo_, newSeed_, note_, startAgain_, invite_}, lessonBar_->menu() + views};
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
    player_->load(nullptr, 0);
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
    study_->setScene(now);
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
    player_->load(recording_, scene().step);
}

void LearnWorkspace::showStep(int step, int milliseconds) {
    if (!recording_) return;
    document_.setStep(step == recording_->lastStep() ? Scene::kFinished : step);
    using enum Frame::Page;
    Frame frame(recording_, step, scene().truthShown,
                theory_->isChecked()    ? Theory
                : picture_->isChecked() ? Picture
                                        : Lesson);
    frame.liveVotes = class_.votes();
    const bool asking = frame.awaitsClass() && !experiment_->isChecked() && !theory_->isChecked();
    answers_->ask(asking ? std::optional(frame.question()->kind) : std::nullopt);
    slide_->showFrame(std::move(frame), milliseconds);
}

void LearnWorkspace::showProblem(const QString& message) {
    recorder_.cancel();
    recording_.reset();
    class_.follow(nullptr);
    player_->load(nullptr, 0);
    answers_->ask({});
    undo_->setEnabled(document_.canUndo());
    const QString text = document_.canUndo()
                             ? tr("%1\n\nChange a setting, or press Ctrl+Z to go back.").arg(message)
                             : message;
    slide_->showMessage(text);
    study_->showMessage(text);
}

void LearnWorkspace::showExperiment(bool shown) {
    QWidget* page = shown ? static_cast<QWidget*>(study_) : slide_;
    experiment_->setChecked(shown);
    if (shown) theory_->setChecked(false);
    pages_->setCurrentWidget(page);
    passFocusTo(page, this);
    page->setFocus();
    player_->setVisible(!shown);
    showStep(player_->step(), 0);
}

void LearnWorkspace::setPresenting(bool presenting) {
    present_->setChecked(presenting);
    stopPresenting_->setEnabled(presenting);
    exitButton_->setVisible(presenting);
    lessonBar_->setVisible(!presenting);
    settings_->setVisible(!presenting);
    slide_->setPresenting(presenting);
    study_->setPresenting(presenting);
    if (isVisible()) setFocus();
    Q_EMIT presentingChanged(presenting);
}

LearnFiles::Shown LearnWorkspace::shown() const {
    return {scene(),
            slide_->frame(),
            experiment_->isChecked() ? study_->study() : std::nullopt,
            {slideFont(font(), FigureStyle::kSize, present_->isChecked()), palette()}};
}

}  // namespace likeness::ui::learn
