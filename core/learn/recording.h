#pragma once

#include <deque>
#include <stop_token>

#include "core/learn/item_set.h"
#include "core/learn/run_state.h"

namespace likeness::lessons {

/// A scene's run, kept as the events that the algorithm emitted, so that any step can be shown at once.
///
/// A step is one answer or one milestone, such as a cluster leaving the list. A finished run has one step
/// more, for its result.
class Recording {
public:
    static constexpr int kMostQuestions = 2'000'000;

    /// Runs the scene: to its end, or to the first question that the class has not answered. Throws for a bad
    /// scene, past kMostQuestions, and once stopped.
    explicit Recording(Scene scene, const std::stop_token& stop = {});

    const Scene& scene() const { return scene_; }
    const ItemSet& items() const { return items_; }
    /// The scene's, with the size and spacing of its items.
    const crowd::Settings& settings() const { return settings_; }

    int lastStep() const { return static_cast<int>(steps_.size()) - 1; }
    /// Null for the result's step.
    const crowd::Event* eventAt(int step) const;
    RunState stateAt(int step) const;
    /// The step at which the next round has been answered, or the one before.
    int nextRound(int step) const;
    int previousRound(int step) const;

    const std::optional<crowd::Result>& result() const { return result_; }
    bool isRight() const { return right_; }
    /// What the class is to answer next.
    const std::optional<crowd::Question>& openQuestion() const { return open_; }
    /// That question and the rest of its round, once for each answer that they await.
    const std::vector<crowd::Question>& openRound() const { return openRound_; }

    /// Counts of questions to set the run against; see core/crowd/theory.h.
    struct Bounds {
        double bound = 0;
        double naive = 0;
        double least = 0;
    };
    const Bounds& bounds() const { return bounds_; }

    /// Calls `visit` with each answer's event, and with what was said in it.
    void forEachAnswer(const std::function<void(const crowd::Answered&, const Reply&)>& visit) const;

private:
    struct Step {
        int firstEvent;
        /// A milestone belongs to the round that it prepares.
        int round;
    };

    void run(const std::stop_token& stop);
    void index();

    Scene scene_;
    ItemSet items_;
    crowd::Settings settings_;
    std::deque<crowd::Event> events_;
    std::vector<Step> steps_;
    /// The state before every `stride_`th event.
    std::vector<RunState> checkpoints_;
    int stride_ = 1;
    std::optional<crowd::Result> result_;
    std::optional<crowd::Question> open_;
    std::vector<crowd::Question> openRound_;
    bool right_ = false;
    Bounds bounds_;
};

}  // namespace likeness::lessons
