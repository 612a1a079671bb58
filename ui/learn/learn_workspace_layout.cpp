// How the Learn workspace is put together. What it does is in learn_workspace.cpp.

#include <QActionGroup>
#include <QBoxLayout>
#include <QMenu>
#include <QScrollArea>
#include <QStackedWidget>

#include "core/learn/presets.h"
#include "core/learn/script.h"
#include "ui/common/action_button.h"
#include "ui/common/focus.h"
#include "ui/common/labels.h"
#include "ui/learn/answer_bar.h"
#include "ui/learn/experiment_view.h"
#include "ui/learn/learn_workspace.h"
#include "ui/learn/player.h"
#include "ui/learn/settings_panel.h"
#include "ui/learn/slide_view.h"

namespace likeness::ui::learn {

LearnWorkspace::LearnWorkspace()
    : pages_(new QStackedWidget),
      slide_(new SlideView),
      study_(new ExperimentView),
      player_(new Player),
      files_(this, [this] { return shown(); }) {
    makeActions();
    pages_->addWidget(slide_);
    pages_->addWidget(study_);
    passFocusTo(slide_, this);

    // Widgets enter the tab order as they are added here.
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(lessonBar_ = makeLessonBar());
    auto* row = new QHBoxLayout;
    column->addLayout(row, 1);
    row->addWidget(sidebar_ = makeSidebar());
    auto* stage = new QVBoxLayout;
    row->addLayout(stage, 1);
    stage->addWidget(pages_, 1);
    stage->addWidget(answers_ = new AnswerBar(undo_));
    auto* foot = new QHBoxLayout;
    stage->addLayout(foot);
    foot->addWidget(player_, 1);
    foot->addWidget(exitButton_ = new ActionButton(stopPresenting_, ActionButton::Look::Quiet), 0,
                    Qt::AlignRight);
    exitButton_->hide();
    connectParts();
}

void LearnWorkspace::makeActions() {
    lessons_ = new QActionGroup(this);
    for (int index = 0; index < lessons::kLessonCount; ++index) {
        const auto lesson = static_cast<lessons::Lesson>(index);
        const lessons::Script script = lessons::scriptOf(lesson);
        QAction* action =
            makeAction(this, script.name, Qt::Key_1 + index, [this, lesson] { chooseLesson(lesson); });
        action->setToolTip(script.title);
        action->setCheckable(true);
        lessons_->addAction(action);
    }
    const auto makeSwitch = [this](const QString& text, Qt::Key key, const std::function<void(bool)>& set) {
        QAction* action = makeAction(this, text, key, {});
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, set);
        return action;
    };
    truth_ = makeSwitch(tr("Show the truth"), Qt::Key_T, [this](bool shown) {
        scene_.truthShown = shown;
        showStep(player_->step(), 0);
    });
    classAnswers_ = makeSwitch(tr("You are the crowd"), Qt::Key_C, [this](bool on) { letClassAnswer(on); });
    experiment_ = makeSwitch(tr("Experiment"), Qt::Key_E, [this](bool on) { showExperiment(on); });
    present_ = makeSwitch(tr("Present"), Qt::Key_F5, [this](bool on) { setPresenting(on); });
    stopPresenting_ =
        makeAction(this, tr("Stop presenting"), Qt::Key_Escape, [this] { setPresenting(false); });
    stopPresenting_->setEnabled(false);
    examples_ = makeAction(this, tr("Examples"), Qt::Key_X, {});
    newSeed_ = makeAction(this, tr("Next seed"), Qt::Key_S, [this] {
        lessons::Scene next = scene_;
        next.settings.seed = (next.settings.seed + 1) % std::numeric_limits<int>::max();
        changeSettings(next);
    });
    note_ = makeAction(this, tr("Write a note…"), Qt::Key_F2, [this] { editNote(); });
    undo_ = makeAction(this, tr("Undo"), Qt::CTRL | Qt::Key_Z, [this] { undo(); });
    undo_->setEnabled(false);
}

QWidget* LearnWorkspace::makeLessonBar() {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(12, 6, 12, 6);
    row->setSpacing(4);
    for (QAction* lesson : lessons_->actions())
        row->addWidget(new ActionButton(lesson, ActionButton::Look::Quiet));
    row->addStretch();
    auto* examplesButton = new ActionButton(examples_);
    row->addWidget(examplesButton);
    row->addWidget(new ActionButton(experiment_));
    row->addWidget(new ActionButton(present_));

    auto* menu = new QMenu(this);
    for (const lessons::Preset& preset : lessons::presets())
        menu->addAction(preset.name, this, [this, preset] { change(preset.scene()); });
    connect(examples_, &QAction::triggered, this, [this, menu, examplesButton] {
        const QPoint corner = examplesButton->isVisible()
                                  ? examplesButton->mapTo(this, examplesButton->rect().bottomRight())
                                  : rect().center();
        menu->popup(mapToGlobal(corner - QPoint(menu->sizeHint().width(), 0)));
        menu->setActiveAction(menu->actions().first());
    });
    return bar;
}

QWidget* LearnWorkspace::makeSidebar() {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(settings_ = new SettingsPanel(newSeed_));
    column->addStretch();
    auto* switches = new QVBoxLayout;
    column->addLayout(switches);
    switches->setContentsMargins(12, 0, 12, 8);
    status_ = makeLabel({}, TextStyle::Quiet);
    status_->setWordWrap(true);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    switches->addWidget(status_);
    switches->addWidget(new ActionButton(truth_));
    switches->addWidget(new ActionButton(classAnswers_));

    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFixedWidth(content->sizeHint().width());
    return scroller;
}

void LearnWorkspace::connectParts() {
    connect(settings_, &SettingsPanel::edited, this, &LearnWorkspace::changeSettings);
    connect(settings_, &SettingsPanel::refused, this, [this](const QString& message) {
        rememberForUndo();
        showProblem(message);
    });
    connect(settings_, &SettingsPanel::tableWanted, &files_, &LearnFiles::chooseTable);
    connect(settings_, &SettingsPanel::finished, this, [this] { setFocus(); });
    connect(player_, &Player::moved, this, &LearnWorkspace::showStep);
    connect(answers_, &AnswerBar::answered, this, &LearnWorkspace::addAnswer);
    connect(&recorder_, &LatestJob::failed, this, &LearnWorkspace::showProblem);
    connect(&files_, &LearnFiles::reported, status_, &QLabel::setText);
    connect(&files_, &LearnFiles::sceneOpened, this, &LearnWorkspace::change);
    connect(&files_, &LearnFiles::rowsOpened, this, &LearnWorkspace::useRows);
}

Workspace::Menus LearnWorkspace::menus() const {
    const QList<QAction*> modes{nullptr, examples_, experiment_, truth_, classAnswers_, present_};
    return {files_.actions(), {undo_, newSeed_, note_}, lessons_->actions() + modes};
}

}  // namespace likeness::ui::learn
