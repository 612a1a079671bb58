#include "ui/learn/learn_workspace.h"

#include <QActionGroup>
#include <QInputDialog>
#include <QLabel>
#include <QStackedWidget>

#include "core/learn/presets.h"
#include "ui/common/focus.h"
#include "ui/learn/answer_bar.h"
#include "ui/learn/experiment_view.h"
#include "ui/learn/player.h"
#include "ui/learn/settings_panel.h"
#include "ui/learn/slide.h"
#include "ui/learn/slide_view.h"

namespace likeness::ui::learn {

using lessons::ItemStyle;
using lessons::Lesson;
using lessons::Scene;

void LearnWorkspace::open(const QString& path) {
    files_.open(path);
}

Scene LearnWorkspace::scene() const {
    Scene now = scene_;
    if (recording_) now.step = player_->step() == recording_->lastStep() ? Scene::kFinished : player_->step();
    return now;
}

void LearnWorkspace::showEvent(QShowEvent* /*event*/) {
    if (!hasScene_) load(lessons::openingScene(Lesson::Max));
}

void LearnWorkspace::hideEvent(QHideEvent* event) {
    if (!event->spontaneous() && present_->isChecked()) setPresenting(false);
}

void LearnWorkspace::rememberForUndo() {
    constexpr std::size_t kMostUndos = 500;
    if (hasScene_) history_.push_back(scene());
    if (history_.size() > kMostUndos) history_.erase(history_.begin());
    undo_->setEnabled(!history_.empty());
}

void LearnWorkspace::change(const Scene& scene) {
    rememberForUndo();
    load(scene);
}

void LearnWorkspace::changeSettings(Scene scene) {
    // The note and the class's answers were about the run as it was.
    scene.note.clear();
    if (scene.answers) scene.answers->clear();
    scene.truthShown = scene_.truthShown;
    scene.step = Scene::kFinished;
    change(scene);
}

void LearnWorkspace::chooseLesson(Lesson lesson) {
    const bool returning = lesson != scene_.lesson() && left_.contains(lesson);
    Scene next = returning ? left_[lesson] : lessons::openingScene(lesson);
    const bool sameItems =
        scene_.items == ItemStyle::Rows ? next.rows == scene_.rows : next.items != ItemStyle::Rows;
    if (returning && sameItems && next.answers.has_value() == scene_.answers.has_value()) return change(next);
    if (!sameItems || !scene_.generatesItems()) {
        next.items = scene_.items;
        next.rows = scene_.rows;
    }
    next.answers = scene_.answers;
    changeSettings(next);
}

void LearnWorkspace::useRows(const lessons::ItemRows& rows) {
    Scene next = hasScene_ ? scene_ : lessons::openingScene(Lesson::Max);
    const crowd::Problem problem = next.settings.problem;
    const bool onlyTypes = rows.values.empty() && !rows.types.isEmpty();
    if (onlyTypes && lessons::needsValues(problem)) next = lessons::openingScene(Lesson::Cluster);
    if (rows.types.isEmpty() && !crowd::isRanking(problem)) next = lessons::openingScene(Lesson::Max);
    next.items = ItemStyle::Rows;
    next.rows = rows;
    next.answers = scene_.answers;
    if (rows.values.empty() && !onlyTypes) next.answers.emplace();  // only a class can rank bare names
    changeSettings(next);
}

void LearnWorkspace::editNote() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Write a note"));
    dialog->setLabelText(
        tr("It stands under the title until a setting changes, and is saved with the scene."));
    dialog->setTextValue(scene_.note);
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& note) {
        Scene next = scene();
        next.note = note.simplified();
        change(next);
    });
    dialog->open();
}

void LearnWorkspace::letClassAnswer(bool answering) {
    Scene next = scene_;
    next.note.clear();
    next.answers = answering ? std::optional(std::vector<crowd::Answer>()) : std::nullopt;
    next.truthShown = !answering;
    next.step = Scene::kFinished;
    showExperiment(false);
    change(next);
}

void LearnWorkspace::addAnswer(crowd::Answer answer) {
    Scene next = scene();
    next.answers->push_back(answer);
    change(next);
}

void LearnWorkspace::undo() {
    Scene before = std::move(history_.back());
    history_.pop_back();
    load(std::move(before));
}

void LearnWorkspace::load(Scene scene) {
    if (hasScene_) left_[scene_.lesson()] = this->scene();
    scene_ = std::move(scene);
    hasScene_ = true;
    recording_.reset();
    player_->load(nullptr, 0);
    status_->clear();
    undo_->setEnabled(!history_.empty());
    truth_->setEnabled(scene_.items != ItemStyle::Rows || !scene_.rows.values.empty() ||
                       !scene_.rows.types.isEmpty());
    truth_->setChecked(scene_.truthShown && truth_->isEnabled());
    classAnswers_->setChecked(scene_.answers.has_value());
    lessons_->actions().at(static_cast<int>(scene_.lesson()))->setChecked(true);
    settings_->showScene(scene_, scene_.rows.size());
    study_->setScene(scene_);
    if (!scene_.answers) {
        answers_->ask({});
        recorder_.start(
            [scene = scene_](const std::stop_token& stop) {
                return std::make_shared<const lessons::Recording>(scene, stop);
            },
            [this](SharedRecording recording) { showRecording(std::move(recording)); });
        return;
    }
    // A class's run is only as long as its answers, and the next key must already meet the next question.
    recorder_.cancel();
    try {
        showRecording(std::make_shared<const lessons::Recording>(scene_));
    } catch (const std::exception& error) {
        showProblem(QString::fromUtf8(error.what()));
    }
}

void LearnWorkspace::showRecording(SharedRecording recording) {
    recording_ = std::move(recording);
    if (!scene_.generatesItems()) settings_->showScene(scene_, recording_->cast().size());
    player_->load(recording_, scene_.step);
}

void LearnWorkspace::showStep(int step, int milliseconds) {
    if (!recording_) return;
    Frame frame(recording_, step, scene_.truthShown);
    const bool asking = frame.awaitsClass() && !experiment_->isChecked();
    answers_->ask(asking ? std::optional(frame.question()->kind) : std::nullopt);
    slide_->showFrame(std::move(frame), milliseconds);
}

void LearnWorkspace::showProblem(const QString& message) {
    recorder_.cancel();
    recording_.reset();
    player_->load(nullptr, 0);
    answers_->ask({});
    const QString text =
        history_.empty() ? message : tr("%1\n\nChange a setting, or press Ctrl+Z to go back.").arg(message);
    slide_->showMessage(text);
    study_->showMessage(text);
}

void LearnWorkspace::showExperiment(bool shown) {
    QWidget* page = shown ? static_cast<QWidget*>(study_) : slide_;
    experiment_->setChecked(shown);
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
    sidebar_->setVisible(!presenting);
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
