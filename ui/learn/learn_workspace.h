#pragma once

#include <map>

#include "ui/common/latest_job.h"
#include "ui/common/workspace.h"
#include "ui/learn/learn_files.h"

class QActionGroup;
class QLabel;
class QStackedWidget;

namespace likeness::ui::learn {

class AnswerBar;
class ExperimentView;
class Player;
class SettingsPanel;
class SlideView;

/// Teaches the crowd algorithms. Every control edits one Scene, which is then recorded and played.
class LearnWorkspace : public Workspace {
    Q_OBJECT

public:
    LearnWorkspace();

    Menus menus() const override;
    /// A scene, or a table of items.
    void open(const QString& path) override;

    /// With the current step.
    lessons::Scene scene() const;
    /// Null while a scene is being recorded, or cannot be.
    const SharedRecording& recording() const { return recording_; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void makeActions();
    QWidget* makeLessonBar();
    QWidget* makeSidebar();
    void connectParts();

    void rememberForUndo();
    /// Each of these can be undone.
    void change(const lessons::Scene& scene);
    void changeSettings(lessons::Scene scene);
    /// Another lesson comes back as it was left; the current one starts afresh.
    void chooseLesson(lessons::Lesson lesson);
    /// Moves to a lesson that the rows suit, if this one is not.
    void useRows(const lessons::ItemRows& rows);
    void editNote();
    void letClassAnswer(bool answering);
    void addAnswer(crowd::Answer answer);
    void undo();

    void load(lessons::Scene scene);
    void showRecording(SharedRecording recording);
    void showStep(int step, int milliseconds);
    void showProblem(const QString& message);
    void showExperiment(bool shown);
    void setPresenting(bool presenting);
    LearnFiles::Shown shown() const;

    lessons::Scene scene_;
    bool hasScene_ = false;
    std::vector<lessons::Scene> history_;
    std::map<lessons::Lesson, lessons::Scene> left_;
    SharedRecording recording_;

    QActionGroup* lessons_ = nullptr;
    QAction* examples_ = nullptr;
    QAction* newSeed_ = nullptr;
    QAction* note_ = nullptr;
    QAction* truth_ = nullptr;
    QAction* classAnswers_ = nullptr;
    QAction* experiment_ = nullptr;
    QAction* present_ = nullptr;
    QAction* stopPresenting_ = nullptr;
    QAction* undo_ = nullptr;

    QWidget* lessonBar_ = nullptr;
    QWidget* sidebar_ = nullptr;
    QWidget* exitButton_ = nullptr;
    QLabel* status_ = nullptr;
    SettingsPanel* settings_ = nullptr;
    AnswerBar* answers_ = nullptr;
    QStackedWidget* pages_;
    SlideView* slide_;
    ExperimentView* study_;
    Player* player_;
    LearnFiles files_;
    LatestJob recorder_;
};

}  // namespace likeness::ui::learn
