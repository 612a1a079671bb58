#pragma once

#include <deque>
#include <limits>
#include <set>

#include "core/crowd/event.h"
#include "core/crowd/random.h"
#include "core/crowd/settings.h"
#include "core/crowd/task.h"
#include "core/crowd/vote_memory.h"

namespace likeness::crowd {

class Session;

/// Sweeps and plain tournaments never come back to a pair, so they need no memory.
bool meetsPairsAgain(const Settings& settings);

/// Questions that do not depend on each other, each put to a vote. Awaiting it waits for every verdict.
class Poll {
public:
    Poll(Session& session, Purpose purpose, const VoteRule& rule)
        : session_(session), purpose_(purpose), rule_(rule), ruleForYes_(rule) {}
    Poll(const Poll&) = delete;
    Poll& operator=(const Poll&) = delete;

    /// A pair that the session remembers keeps its verdict and is not asked. A Recheck goes on from that
    /// tally.
    void add(Item left, Item right);
    /// Under a budget: repeats no question where that would leave fewer than `questions` for later.
    void reserve(std::int64_t questions) { reserve_ = questions; }
    /// A vote that leans to Yes has to meet this rule in place of the poll's.
    void demandOfYes(const VoteRule& rule) { ruleForYes_ = rule; }

    /// Whether the vote met its rule, and was not ended by the budget.
    bool isComplete(std::size_t vote) const { return missingAnswers(votes_[vote]) == 0; }
    const Tally& tally(std::size_t vote) const { return votes_[vote].tally; }
    bool verdict(std::size_t vote) const { return votes_[vote].tally.verdict(); }
    Item winner(std::size_t vote) const { return verdict(vote) ? votes_[vote].left : votes_[vote].right; }
    Item loser(std::size_t vote) const { return verdict(vote) ? votes_[vote].right : votes_[vote].left; }
    std::size_t size() const { return votes_.size(); }

    bool await_ready() const { return votes_.empty(); }
    bool await_suspend(std::coroutine_handle<> caller);
    void await_resume() const {}

private:
    friend class Session;

    /// Sweeps and plain tournaments never come back to a pair, so they need no memory.
    bool meetsPairsAgain(const Settings& settings);

    struct Vote {
        Item left;
        Item right;
        Tally tally;
        int awaited;
        bool byShowOfHands = false;
    };

    int missingAnswers(const Vote& vote) const {
        return vote.byShowOfHands ? 0
                                  : (vote.tally.verdict() ? ruleForYes_ : rule_).missingAnswers(vote.tally);
    }

    Session& session_;
    Purpose purpose_;
    VoteRule rule_;
    VoteRule ruleForYes_;
    std::int64_t reserve_ = 0;
    std::vector<Vote> votes_;
    Waiter caller_;
};

/// Stands between the algorithms and whoever answers: it queues the open questions by round, counts the
/// votes and keeps to the budget.
class Session {
public:
    Session(const Settings& settings, Observer observer, bool remembersVotes);

    // For the algorithms.
    const Settings& settings() const { return settings_; }
    bool remembersVotes() const { return remembersVotes_; }
    Random& random() { return random_; }
    /// The cheapest vote that errs with probability at most `risk`, on the hardest pair.
    VoteRule ruleFor(QuestionKind kind, double risk) const;
    std::int64_t budgetLeft() const { return budget_ - issued_; }
    template <class Kind, class... Fields>
    void report(const Fields&... fields) const {
        if (observer_) observer_(Kind{fields...});
    }

    // For Run.
    Scheduler& scheduler() { return scheduler_; }
    bool hasQuestion() const { return !open_.empty(); }
    Question question() const { return questionOf(open_.front()); }
    std::vector<Question> restOfRound() const;
    void answer(Answer answer);
    void answer(const Tally& hands);
    std::int64_t answers() const { return answers_; }
    int round() const { return round_; }
    std::int64_t abstentions() const { return abstentions_; }
    std::vector<std::pair<Item, Item>> undecided() const;

private:
    friend class Poll;

    struct Open {
        Poll* poll;
        std::size_t vote;
        int round;
    };

    static Question questionOf(const Open& open);
    void open(Poll& poll);
    /// Reports an answer that is already in its tally, and resumes the algorithm once its poll is complete.
    void conclude(const Open& current, Answer answer);
    /// Takes up to `wanted` questions from the budget, leaving `reserve`.
    int grant(int wanted, std::int64_t reserve);

    Settings settings_;
    Observer observer_;
    bool remembersVotes_;
    Random random_;
    Scheduler scheduler_;
    std::deque<Open> open_;
    VoteMemory memory_;
    std::set<std::tuple<QuestionKind, Item, Item>> undecided_;
    std::int64_t budget_;
    std::int64_t issued_ = 0;
    std::int64_t answers_ = 0;
    std::int64_t abstentions_ = 0;
    int round_ = 0;
};

}  // namespace likeness::crowd
