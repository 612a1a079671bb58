#include "core/crowd/session.h"

#include <algorithm>

namespace likeness::crowd {

bool Poll::await_suspend(std::coroutine_handle<> caller) {
    caller_.coroutine = caller;
    session_.open(*this);
    return caller_.unfinished > 0;
}

Session::Session(const Settings& settings, Observer observer)
    : settings_(settings),
      observer_(std::move(observer)),
      random_(settings.seed),
      budget_(settings.budget.value_or(std::numeric_limits<std::int64_t>::max())) {}

VoteRule Session::ruleFor(QuestionKind kind, double risk) const {
    const ErrorModel& error = settings_.error;
    return VoteRule::forRisk(settings_.stopping, risk,
                             kind == QuestionKind::Same ? error.typeError() : error.valueError(1));
}

Question Session::questionOf(const Open& open) {
    const Purpose purpose = open.poll->purpose_;
    const bool aboutType =
        purpose == Purpose::Sweep || purpose == Purpose::Uniformity || purpose == Purpose::Neighbours;
    const Poll::Vote& vote = open.poll->votes_[open.vote];
    return {aboutType ? QuestionKind::Same : QuestionKind::Greater, purpose, vote.left, vote.right,
            open.round};
}

std::vector<Question> Session::restOfRound() const {
    std::vector<Question> questions;
    for (const Open& open : open_) {
        if (open.round != open_.front().round) break;
        questions.insert(questions.end(), open.poll->votes_[open.vote].awaited, questionOf(open));
    }
    return questions;
}

int Session::grant(int wanted, std::int64_t reserve) {
    const auto granted = static_cast<int>(std::clamp<std::int64_t>(budgetLeft() - reserve, 0, wanted));
    issued_ += granted;
    return granted;
}

void Session::open(Poll& poll) {
    // Every vote gets one answer before any gets a second.
    for (Poll::Vote& vote : poll.votes_) vote.awaited = grant(1, 0);
    for (std::size_t index = 0; index < poll.votes_.size() && poll.votes_[index].awaited > 0; ++index) {
        poll.votes_[index].awaited += grant(poll.rule_.openingAnswers() - 1, poll.reserve_);
        open_.push_back({&poll, index, round_ + 1});
        ++poll.caller_.unfinished;
    }
}

void Session::answer(Answer answer) {
    const Open current = open_.front();
    Poll& poll = *current.poll;
    Poll::Vote& vote = poll.votes_[current.vote];
    ++answers_;
    round_ = current.round;
    ++(answer == Answer::Yes ? vote.tally.yes : answer == Answer::No ? vote.tally.no : vote.tally.unsure);
    if (--vote.awaited == 0) {
        open_.pop_front();
        vote.awaited = grant(poll.rule_.missingAnswers(vote.tally), poll.reserve_);
        if (vote.awaited > 0) open_.push_back({&poll, current.vote, round_ + 1});
    }
    const bool settled = vote.awaited == 0;
    report<Answered>(questionOf(current), answer, settled, vote.tally);
    if (!settled || --poll.caller_.unfinished > 0) return;
    scheduler_.post(poll.caller_.coroutine);
    scheduler_.drain();
}

}  // namespace likeness::crowd
