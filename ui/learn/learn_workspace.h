#pragma once

#include "core/learn/scene_document.h"
#include "ui/common/workspace.h"
#include "ui/learn/class_desk.h"
#include "ui/learn/learn_files.h"
#include "ui/slides/stage.h"

class QStackedWidget;

namespace likeness::ui::learn {

class AnswerBar;
class LessonBar;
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

    /// Shows a lecture's scene, as one undo step. Throws for a bad one.
    void showSlide(const teaching::Slide& slide);

Q_SIGNALS:
    /// The user wants what is on show in the lecture.
    void slideOffered(const likeness::teaching::Slide& slide);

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
    /// Null is the run itself.
    void showView(QAction* view);
    void loadStage();
    teaching::Slide::View view() const;
    void setPresenting(bool presenting);
    LearnFiles::Shown shown() const;

    lessons::SceneDocument document_;
    SharedRecording recording_;

    QAction* newSeed_ = nullptr;
    QAction* publishedVotes_ = nullptr;
    QAction* toLecture_ = nullptr;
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
    /// Shows Why? or the experiment.
    slides::Stage* stage_;
    slides::Player* player_;
    LearnFiles files_;
    ClassDesk class_;
    LatestJob recorder_;
};

}  // namespace likeness::ui::learn
