#include "core/crowd/session.h"

#include <algorithm>

namespace likeness::crowd {
namespace {

QuestionKind kindOf(Purpose purpose) {
    const bool aboutType =
        purpose == Purpose::Sweep || purpose == Purpose::Uniformity || purpose == Purpose::Neighbours;
    return aboutType ? QuestionKind::Same : QuestionKind::Greater;
}

}  // namespace

bool meetsPairsAgain(const Settings& settings) {
    return settings.problem == Problem::Correlated || settings.budget ||
           (settings.rounds && settings.wanted() > 1);
}

void Poll::add(Item left, Item right) {
    votes_.push_back({left, right, session_.memory_.recall(kindOf(purpose_), left, right), 0});
}

bool Poll::await_suspend(std::coroutine_handle<> caller) {
    caller_.coroutine = caller;
    session_.open(*this);
    return caller_.unfinished > 0;
}

Session::Session(const Settings& settings, Observer observer, bool remembersVotes)
    : settings_(settings),
      observer_(std::move(observer)),
      remembersVotes_(remembersVotes && meetsPairsAgain(settings)),
      random_(settings.seed),
      budget_(settings.budget.value_or(std::numeric_limits<std::int64_t>::max())) {}

VoteRule Session::ruleFor(QuestionKind kind, double risk) const {
    const ErrorModel& error = settings_.error;
    return VoteRule::forRisk(settings_.stopping, risk,
                             kind == QuestionKind::Same ? error.typeError() : error.valueError(1));
}

Question Session::questionOf(const Open& open) {
    const Purpose purpose = open.poll->purpose_;
    const Poll::Vote& vote = open.poll->votes_[open.vote];
    return {kindOf(purpose), purpose, vote.left, vote.right, open.round};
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
    const auto wanted = [&](const Poll::Vote& vote) {
        if (vote.tally.total() == 0) return poll.rule_.openingAnswers();
        return poll.purpose_ == Purpose::Recheck ? poll.missingAnswers(vote) : 0;
    };
    // Every vote gets one answer before any gets a second.
    for (Poll::Vote& vote : poll.votes_) vote.awaited = grant(std::min(1, wanted(vote)), 0);
    for (std::size_t index = 0; index < poll.votes_.size(); ++index) {
        Poll::Vote& vote = poll.votes_[index];
        if (vote.awaited == 0) {
            if (vote.tally.total() == 0)
                undecided_.emplace(kindOf(poll.purpose_), std::min(vote.left, vote.right),
                                   std::max(vote.left, vote.right));
            continue;
        }
        vote.awaited += grant(wanted(vote) - 1, poll.reserve_);
        open_.push_back({&poll, index, round_ + 1});
        ++poll.caller_.unfinished;
    }
}

void Session::answer(Answer answer) {
    const Open current = open_.front();
    Poll& poll = *current.poll;
    Poll::Vote& vote = poll.votes_[current.vote];
    ++(answer == Answer::Yes ? vote.tally.yes : answer == Answer::No ? vote.tally.no : vote.tally.unsure);
    if (--vote.awaited == 0) {
        open_.pop_front();
        vote.awaited = grant(poll.missingAnswers(vote), poll.reserve_);
        if (vote.awaited > 0) open_.push_back({&poll, current.vote, current.round + 1});
    }
    conclude(current, answer);
}

void Session::answer(const Tally& hands) {
    const Open current = open_.front();
    open_.pop_front();
    Poll::Vote& vote = current.poll->votes_[current.vote];
    vote.tally += hands;
    vote.byShowOfHands = true;
    issued_ -= std::exchange(vote.awaited, 0) - 1;  // the repeats that were set aside go back to the budget
    conclude(current, hands.isLevel() ? Answer::Unsure : yesIf(hands.verdict()));
}

void Session::conclude(const Open& current, Answer answer) {
    Poll& poll = *current.poll;
    const Poll::Vote& vote = poll.votes_[current.vote];
    const Question question = questionOf(current);
    ++answers_;
    if (answer == Answer::Unsure) ++abstentions_;
    round_ = current.round;
    const bool settled = vote.awaited == 0;
    const bool cutShort = settled && poll.missingAnswers(vote) > 0;
    report<Answered>(question, answer, settled, vote.tally, vote.byShowOfHands, cutShort);
    if (!settled) return;

    if (remembersVotes_) memory_.remember(question.kind, vote.left, vote.right, vote.tally);
    // Where a median falls changes only the cost, never the clusters.
    const std::tuple pair(question.kind, std::min(vote.left, vote.right), std::max(vote.left, vote.right));
    if (vote.tally.isLevel() && poll.purpose_ != Purpose::Median)
        undecided_.insert(pair);
    else
        undecided_.erase(pair);
    if (--poll.caller_.unfinished > 0) return;
    scheduler_.post(poll.caller_.coroutine);
    scheduler_.drain();
}

std::vector<std::pair<Item, Item>> Session::undecided() const {
    std::vector<std::pair<Item, Item>> pairs;
    pairs.reserve(undecided_.size());
    for (const auto& [kind, first, second] : undecided_) pairs.emplace_back(first, second);
    return pairs;
}

}  // namespace likeness::crowd
