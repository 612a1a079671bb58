#include "core/learn/scene_document.h"

#include "core/learn/presets.h"

namespace likeness::lessons {

SceneDocument::SceneDocument(std::function<void()> changed)
    : changed_(std::move(changed)), scene_(openingScene(Lesson::Max)) {}

void SceneDocument::replace(Scene scene) {
    addUndoStep();
    show(std::move(scene));
}

void SceneDocument::changeSettings(Scene scene) {
    scene.note.clear();  // it was about the run as it was
    scene.forgetsVotes = false;
    if (scene.answers) scene.answers = archive_.answersTo(scene);
    scene.truthShown = scene_.truthShown;
    scene.step = Scene::kFinished;
    replace(std::move(scene));
}

void SceneDocument::chooseLesson(Lesson lesson) {
    const bool returning = lesson != scene_.lesson() && asLeft_.contains(lesson);
    Scene next = returning ? asLeft_[lesson] : openingScene(lesson);
    const bool sameItems =
        scene_.items == ItemStyle::Rows ? next.rows == scene_.rows : next.items != ItemStyle::Rows;
    if (returning && sameItems && next.answers.has_value() == scene_.answers.has_value())
        return replace(next);
    if (!sameItems || !scene_.generatesItems()) {
        next.items = scene_.items;
        next.rows = scene_.rows;
    }
    next.answers = scene_.answers;
    changeSettings(next);
}

void SceneDocument::useRows(const ItemRows& rows) {
    Scene next = scene_;
    const crowd::Problem problem = next.settings.problem;
    const bool onlyTypes = rows.values.empty() && !rows.types.isEmpty();
    if (onlyTypes && needsValues(problem)) next = openingScene(Lesson::Cluster);
    if (rows.types.isEmpty() && !crowd::isRanking(problem)) next = openingScene(Lesson::Max);
    next.items = ItemStyle::Rows;
    next.rows = rows;
    next.answers = scene_.answers;
    if (rows.values.empty() && !onlyTypes) next.answers.emplace();  // only a class can rank bare names
    changeSettings(next);
}

void SceneDocument::letClassAnswer(bool answering) {
    Scene next = scene_;
    next.note.clear();
    next.answers = answering ? std::optional(archive_.answersTo(next)) : std::nullopt;
    next.truthShown = !answering;
    next.step = Scene::kFinished;
    replace(next);
}

void SceneDocument::addAnswers(const std::vector<Reply>& replies) {
    Scene next = scene_;
    next.answers->insert(next.answers->end(), replies.begin(), replies.end());
    archive_.save(next);
    addUndoStep();
    history_.back().addedAnswers = true;
    show(std::move(next));
}

void SceneDocument::startClassAgain() {
    Scene next = scene_;
    next.answers.emplace();
    next.step = Scene::kFinished;
    replace(next);
}

void SceneDocument::addUndoStep() {
    constexpr std::size_t kMostUndos = 500;
    history_.push_back({scene_});
    if (history_.size() > kMostUndos) history_.pop_front();
}

void SceneDocument::undo() {
    auto [before, addedAnswers] = std::move(history_.back());
    history_.pop_back();
    if (addedAnswers) archive_.save(before);  // an answer that is taken back leaves the file too
    show(std::move(before));
}

void SceneDocument::show(Scene scene) {
    asLeft_[scene_.lesson()] = scene_;
    scene_ = std::move(scene);
    archive_.open(scene_);
    changed_();
}

}  // namespace likeness::lessons
