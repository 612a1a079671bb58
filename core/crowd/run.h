#pragma once

#include <memory>

#include "core/crowd/event.h"
#include "core/crowd/settings.h"

namespace likeness::crowd {

namespace detail {
struct ForgetfulRun;
}

/// One run of a crowd algorithm. It does not know who answers:
///
///     Run run({.problem = Problem::TopK, .n = 100, .k = 3, .error = ErrorModel::constant(0.2)});
///     while (!run.done()) run.answer(askSomebody(run.question()));
///     use(run.result().ranking);
///
/// The same settings and answers give the same questions, so a run is resumed by replaying its answers. It
/// may be dropped at any point. A model that allows errors repeats questions, for different people to answer.
class Run {
public:
    /// Throws std::invalid_argument for bad settings. `observer` is told every step.
    explicit Run(const Settings& settings, Observer observer = {});
    Run(Run&&) noexcept;
    Run& operator=(Run&&) noexcept;
    ~Run();

    bool done() const;
    /// The open question. This and answer() throw std::logic_error once the run is done.
    Question question() const;
    /// The open question and the rest of its round, in the order in which answer() takes them. They can all
    /// go out at once.
    std::vector<Question> restOfRound() const;
    /// Yes means the same type, or that `left` is the greater.
    void answer(Answer answer);
    /// Ends the open question's vote with everybody's answers at once, which count as one question.
    void answerByShowOfHands(const Tally& hands);

    std::int64_t answers() const;
    /// Throws std::logic_error until the run is done.
    const Result& result() const;

private:
    friend detail::ForgetfulRun;
    Run(const Settings& settings, Observer observer, bool remembersVotes);

    template <class Reply>
    void resume(const Reply& reply);

    struct State;
    std::unique_ptr<State> state_;
};

/// Runs to the end, with `crowd(question)` giving each Answer.
template <class Crowd>
Result solve(const Settings& settings, Crowd&& crowd, Observer observer = {}) {
    Run run(settings, std::move(observer));
    while (!run.done()) run.answer(crowd(run.question()));
    return run.result();
}

}  // namespace likeness::crowd
