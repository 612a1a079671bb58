#pragma once

#include "core/learn/scene_document.h"
#include "ui/common/workspace.h"
#include "ui/learn/class_desk.h"
#include "ui/learn/learn_files.h"

class QStackedWidget;

namespace likeness::ui::learn {

class AnswerBar;
class ExperimentView;
class LessonBar;
class Player;
class SettingsPanel;
class SlideView;

/// Teaches the crowd algorithms. Every control edits the document's scene, which this records and shows.
class LearnWorkspace : public Workspace {
    Q_OBJECT

public:
    LearnWorkspace();

    Menus menus() const override;
    /// A scene, a table or list of items, or a folder of pictures.
    void open(const QString& path) override { files_.open(path); }
    QString unsavedWork() const override;

    const lessons::Scene& scene() const { return document_.scene(); }
    /// Null while a scene is being recorded, or cannot be.
    const SharedRecording& recording() const { return recording_; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void makeActions();
    void connectParts();
    void editNote();
    void showScene();
    void showRecording(SharedRecording recording);
    void showStep(int step, int milliseconds);
    void showProblem(const QString& message);
    void showExperiment(bool shown);
    void setPresenting(bool presenting);
    LearnFiles::Shown shown() const;

    lessons::SceneDocument document_;
    SharedRecording recording_;

    QAction* newSeed_ = nullptr;
    QAction* note_ = nullptr;
    QAction* truth_ = nullptr;
    QAction* classAnswers_ = nullptr;
    QAction* invite_ = nullptr;
    QAction* startAgain_ = nullptr;
    QAction* picture_ = nullptr;
    QAction* theory_ = nullptr;
    QAction* experiment_ = nullptr;
    QAction* present_ = nullptr;
    QAction* stopPresenting_ = nullptr;
    QAction* undo_ = nullptr;

    LessonBar* lessonBar_ = nullptr;
    QWidget* exitButton_ = nullptr;
    SettingsPanel* settings_ = nullptr;
    AnswerBar* answers_ = nullptr;
    QStackedWidget* pages_;
    SlideView* slide_;
    ExperimentView* study_;
    Player* player_;
    LearnFiles files_;
    ClassDesk class_;
    LatestJob recorder_;
};

}  // namespace likeness::ui::learn
