#pragma once

#include <deque>
#include <map>

#include "core/learn/class_archive.h"

namespace likeness::lessons {

/// The scene on show, with its undo history and each lesson as it was left. A run that the class has
/// answered comes back with its answers, however it is reached.
class SceneDocument {
public:
    /// `changed` is called whenever the scene has to be run again.
    explicit SceneDocument(std::function<void()> changed);

    const Scene& scene() const { return scene_; }
    const ClassArchive& archive() const { return archive_; }
    void setStep(int step) { scene_.step = step; }
    void setTruthShown(bool shown) { scene_.truthShown = shown; }

    // Each of these is one undo step.
    void replace(Scene scene);
    void changeSettings(Scene scene);
    /// Another lesson comes back as it was left; the current one starts afresh.
    void chooseLesson(Lesson lesson);
    /// Moves to a lesson that the rows suit, if this one is not.
    void useRows(const ItemRows& rows);
    void letClassAnswer(bool answering);
    void addAnswer(const Reply& reply) { addAnswers({reply}); }
    void addAnswers(const std::vector<Reply>& replies);
    /// The answers so far stay in their file.
    void startClassAgain();

    /// Makes the scene as it stands the one that undo() returns to.
    void addUndoStep();
    bool canUndo() const { return !history_.empty(); }
    void undo();

private:
    struct UndoStep {
        Scene before;
        bool addedAnswers = false;
    };

    void show(Scene scene);

    std::function<void()> changed_;
    Scene scene_;
    ClassArchive archive_;
    std::deque<UndoStep> history_;
    std::map<Lesson, Scene> asLeft_;
};

}  // namespace likeness::lessons
