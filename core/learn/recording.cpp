#include "core/learn/recording.h"

#include <algorithm>

#include "core/common/io/csv_writer.h"
#include "core/common/io/failure.h"
#include "core/crowd/run.h"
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
    crowd::Run run(settings_, [this](const crowd::Event& event) { events_.push_back(event); });
    while (!run.done()) {
        if (stop.stop_requested()) throw io::Failure(QObject::tr("The run was stopped."));
        if (run.answers() == kMostQuestions)
            throw io::Failure(
                QObject::tr("This run asks more than 2 million questions, too many to show. "
                            "Lower n, J or the error."));
        if (scene_.answers && run.answers() == std::ssize(*scene_.answers)) {
            open_ = run.question();
            return;
        }
        run.answer(scene_.answers ? (*scene_.answers)[run.answers()] : simulator(run.question()));
    }
    result_ = run.result();
    right_ = items_.truth.accepts(settings_, *result_);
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

QByteArray Recording::questionsCsv() const {
    io::CsvWriter csv({"question", "round", "kind", "left", "right", "answer", "wrong", "ends_vote"});
    int number = 0;
    for (const crowd::Event& event : events_) {
        const auto* answered = std::get_if<crowd::Answered>(&event);
        if (!answered) continue;
        const crowd::Question& question = answered->question;
        const bool same = question.kind == crowd::QuestionKind::Same;
        const bool yes = answered->answer == crowd::Answer::Yes;
        const bool unsure = answered->answer == crowd::Answer::Unsure;
        const char* word = same ? (yes ? "yes" : "no") : (yes ? "left" : "right");
        csv.addRow({++number, question.round, same ? "same" : "greater", items_.names[question.left],
                    items_.names[question.right], unsure ? "unsure" : word,
                    items_.hasTruth ? QVariant(!unsure && items_.truth.contradicts(question, yes) ? 1 : 0)
                                    : QVariant(),
                    answered->settled ? 1 : 0});
    }
    return csv.bytes();
}

}  // namespace likeness::lessons
