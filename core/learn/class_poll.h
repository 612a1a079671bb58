#pragma once

#include <chrono>
#include <deque>
#include <map>
#include <set>

#include "core/learn/scene.h"

namespace likeness::lessons {

/// A pair of the round, and what the students have said to it.
struct LiveVote {
    crowd::Question question;
    crowd::Tally tally = {};
    int missing = 0;       ///< answers that this round still needs
    bool isStuck = false;  ///< every student has answered it already

    bool operator==(const LiveVote&) const = default;
};

/// Hands a round's questions to students all at once, and puts their answers in the order in which the run
/// takes them. No student gets the same question twice.
class ClassPoll {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// After this long, a question goes to another student as well.
    static constexpr std::chrono::seconds kPatience{10};

    struct Ticket {
        qint64 id = 0;
        crowd::Question question = {};
        Time dealt = {};
    };

    /// What the run awaits now, as crowd::Run::restOfRound() gives it.
    void setRound(std::vector<crowd::Question> round);
    /// Forgets all questions and answers, for another run.
    void restart();

    /// The same until it is answered. Nothing while the round needs nothing from this student.
    std::optional<Ticket> deal(const QString& student, Time now);
    /// The student's open question, if it has this id.
    std::optional<crowd::Question> openQuestion(const QString& student, qint64 id) const;
    /// Answers their open question. An answer that the vote no longer needs is kept in case it goes on.
    void answer(const QString& student, crowd::Answer answer);
    bool hasAnswered(const QString& student, qint64 id) const;
    int answersOf(const QString& student) const;

    /// The answers that the run can take now, in its order.
    std::vector<Reply> takeReplies();
    /// Also those of the round that are complete.
    std::vector<LiveVote> votes() const;

private:
    using Key = std::tuple<crowd::QuestionKind, crowd::Item, crowd::Item>;
    struct Pair {
        std::set<QString> answeredBy;
        std::deque<crowd::Answer> untaken;
        crowd::Tally tally;
        int awaited = 0;  ///< how often it is in the rest of the round

        /// The answers that it needs beyond those that have come.
        int missing() const { return awaited - static_cast<int>(untaken.size()); }
    };
    struct Student {
        std::optional<Ticket> open;
        std::set<qint64> answered;
    };

    static Key keyOf(const crowd::Question& question) {
        return {question.kind, question.left, question.right};
    }

    std::vector<crowd::Question> round_;
    std::vector<crowd::Question> pairsOfRound_;
    std::map<Key, Pair> pairs_;
    std::map<QString, Student> students_;
    qint64 lastId_ = 0;
};

}  // namespace likeness::lessons
