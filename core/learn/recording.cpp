#include "core/learn/recording.h"

#include <algorithm>

#include "core/common/io/failure.h"
#include "core/crowd/detail/forgetful_run.h"
#include "core/crowd/simulated_crowd.h"
#include "core/crowd/theory.h"

namespace likeness::lessons {

Recording::Recording(Scene scene, const std::stop_token& stop)
    : scene_(std::move(scene)), items_(scene_), settings_(items_.adapt(scene_.settings)) {
    run(stop);
    index();
    bounds_ = {crowd::questionBound(settings_, items_.typeCount),
               crowd::naiveQuestions(settings_, items_.typeCount),
               crowd::lowerBound(settings_, items_.typeCount)};
}

void Recording::run(const std::stop_token& stop) {
    crowd::SimulatedCrowd simulator(items_.truth, scene_.crowd.value_or(settings_.error), settings_.seed);
    const auto keep = [this](const crowd::Event& event) { events_.push_back(event); };
    crowd::Run run = scene_.forgetsVotes ? crowd::detail::ForgetfulRun::start(settings_, keep)
                                         : crowd::Run(settings_, keep);
    while (!run.done()) {
        if (stop.stop_requested()) throw io::Failure(QObject::tr("The run was stopped."));
        if (run.answers() == kMostQuestions)
            throw io::Failure(
                QObject::tr("This run asks more than 2 million questions, too many to show. "
                            "Lower n, J or the error."));
        if (scene_.answers && run.answers() == std::ssize(*scene_.answers)) {
            open_ = run.question();
            openRound_ = run.restOfRound();
            return;
        }
        const Reply reply =
            scene_.answers ? (*scene_.answers)[run.answers()] : replyOf(simulator(run.question()));
        if (reply.total() > 1)
            run.answerByShowOfHands(reply);
        else
            run.answer(reply.unsure > 0 ? crowd::Answer::Unsure : crowd::yesIf(reply.verdict()));
    }
    result_ = run.result();
    right_ = !result_->nobodyCouldTell() && items_.truth.accepts(settings_, *result_);
}

void Recording::index() {
    const int count = static_cast<int>(events_.size());
    stride_ = std::max(2048, count / 64);
    RunState state(items_.size());
    checkpoints_.push_back(state);
    for (int index = 0; index < count; ++index) {
        const crowd::Event& event = events_[index];
        state.apply(event, items_.truth);
        if ((index + 1) % stride_ == 0) checkpoints_.push_back(state);
        if (std::holds_alternative<crowd::NodeFilled>(event) ||
            std::holds_alternative<crowd::PlanRevised>(event))
            continue;
        steps_.push_back({index, state.round + (std::holds_alternative<crowd::Answered>(event) ? 0 : 1)});
    }
    if (result_) steps_.push_back({count, state.round + 1});
}

const crowd::Event* Recording::eventAt(int step) const {
    return result_ && step == lastStep() ? nullptr : &events_[steps_[step].firstEvent];
}

RunState Recording::stateAt(int step) const {
    const int end = step == lastStep() ? static_cast<int>(events_.size()) : steps_[step + 1].firstEvent;
    RunState state = checkpoints_[end / stride_];
    for (int index = end - end % stride_; index < end; ++index) state.apply(events_[index], items_.truth);
    return state;
}

int Recording::nextRound(int step) const {
    const int round = steps_[std::min(step + 1, lastStep())].round;
    return static_cast<int>(std::ranges::upper_bound(steps_, round, {}, &Step::round) - steps_.begin()) - 1;
}

int Recording::previousRound(int step) const {
    const auto first = std::ranges::lower_bound(steps_, steps_[step].round, {}, &Step::round);
    return std::max(0, static_cast<int>(first - steps_.begin()) - 1);
}

void Recording::forEachAnswer(const std::function<void(const crowd::Answered&, const Reply&)>& visit) const {
    std::size_t number = 0;
    for (const crowd::Event& event : events_)
        if (const auto* answered = std::get_if<crowd::Answered>(&event))
            visit(*answered, scene_.answers ? (*scene_.answers)[number++] : replyOf(answered->answer));
}

}  // namespace likeness::lessons
