#include "core/learn/recording.h"

#include <algorithm>

#include "core/common/io/csv_writer.h"
#include "core/common/io/failure.h"
#include "core/crowd/run.h"
#include "core/crowd/simulated_crowd.h"
#include "core/crowd/theory.h"

namespace likeness::lessons {

Recording::Recording(Scene scene, const std::stop_token& stop)
    : scene_(std::move(scene)), cast_(scene_), settings_(cast_.adapt(scene_.settings)) {
    run(stop);
    index();
    yardsticks_ = {crowd::questionBound(settings_, cast_.typeCount),
                   crowd::naiveQuestions(settings_, cast_.typeCount),
                   crowd::lowerBound(settings_, cast_.typeCount)};
}

void Recording::run(const std::stop_token& stop) {
    crowd::SimulatedCrowd simulator(cast_.truth, scene_.crowd.value_or(settings_.error), settings_.seed);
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
    right_ = cast_.truth.accepts(settings_, *result_);
}

void Recording::index() {
    const int count = static_cast<int>(events_.size());
    stride_ = std::max(2048, count / 64);
    Board board(cast_.size());
    checkpoints_.push_back(board);
    for (int index = 0; index < count; ++index) {
        const crowd::Event& event = events_[index];
        board.apply(event, cast_.truth);
        if ((index + 1) % stride_ == 0) checkpoints_.push_back(board);
        if (std::holds_alternative<crowd::NodeFilled>(event) ||
            std::holds_alternative<crowd::PlanRevised>(event))
            continue;
        steps_.push_back({index, board.round + (std::holds_alternative<crowd::Answered>(event) ? 0 : 1)});
    }
    if (result_) steps_.push_back({count, board.round + 1});
}

const crowd::Event* Recording::eventAt(int step) const {
    return result_ && step == lastStep() ? nullptr : &events_[steps_[step].firstEvent];
}

Board Recording::boardAt(int step) const {
    const int end = step == lastStep() ? static_cast<int>(events_.size()) : steps_[step + 1].firstEvent;
    Board board = checkpoints_[end / stride_];
    for (int index = end - end % stride_; index < end; ++index) board.apply(events_[index], cast_.truth);
    return board;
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
        csv.addRow({++number, question.round, same ? "same" : "greater", cast_.names[question.left],
                    cast_.names[question.right], unsure ? "unsure" : word,
                    cast_.hasTruth ? QVariant(!unsure && cast_.truth.contradicts(question, yes) ? 1 : 0)
                                   : QVariant(),
                    answered->settled ? 1 : 0});
    }
    return csv.bytes();
}

}  // namespace likeness::lessons
