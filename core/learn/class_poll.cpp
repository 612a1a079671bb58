#include "core/learn/class_poll.h"

#include <algorithm>

namespace likeness::lessons {

void ClassPoll::setRound(std::vector<crowd::Question> round) {
    for (const crowd::Question& question : round_) pairs_.at(keyOf(question)).awaited = 0;
    round_ = std::move(round);
    if (round_.empty() || pairsOfRound_.empty() || pairsOfRound_.front().round != round_.front().round)
        pairsOfRound_.clear();
    std::set<Key> listed;
    for (const crowd::Question& question : pairsOfRound_) listed.insert(keyOf(question));
    for (const crowd::Question& question : round_) {
        ++pairs_[keyOf(question)].awaited;
        if (listed.insert(keyOf(question)).second) pairsOfRound_.push_back(question);
    }
}

void ClassPoll::restart() {
    setRound({});
    pairs_.clear();
    for (auto& [name, student] : students_) student.open.reset();
}

std::optional<ClassPoll::Ticket> ClassPoll::deal(const QString& student, Time now) {
    std::optional<Ticket>& open = students_[student].open;
    if (open) return open;
    std::map<Key, int> beingAnswered;
    for (const auto& [name, other] : students_)
        if (other.open && now - other.open->dealt < kPatience) ++beingAnswered[keyOf(other.open->question)];
    const auto wanted = std::ranges::find_if(pairsOfRound_, [&](const crowd::Question& question) {
        const Pair& pair = pairs_.at(keyOf(question));
        return pair.missing() > 0 && pair.missing() > beingAnswered[keyOf(question)] &&
               !pair.answeredBy.contains(student);
    });
    if (wanted != pairsOfRound_.end()) open = Ticket{++lastId_, *wanted, now};
    return open;
}

std::optional<crowd::Question> ClassPoll::openQuestion(const QString& student, qint64 id) const {
    const auto found = students_.find(student);
    if (found == students_.end() || !found->second.open || found->second.open->id != id) return std::nullopt;
    return found->second.open->question;
}

void ClassPoll::answer(const QString& student, crowd::Answer answer) {
    Student& answering = students_.at(student);
    const Ticket ticket = std::exchange(answering.open, std::nullopt).value();
    answering.answered.insert(ticket.id);
    Pair& pair = pairs_.at(keyOf(ticket.question));
    pair.answeredBy.insert(student);
    pair.untaken.push_back(answer);
    pair.tally += replyOf(answer);
}

bool ClassPoll::hasAnswered(const QString& student, qint64 id) const {
    return students_.contains(student) && students_.at(student).answered.contains(id);
}

int ClassPoll::answersOf(const QString& student) const {
    return students_.contains(student) ? static_cast<int>(students_.at(student).answered.size()) : 0;
}

std::vector<Reply> ClassPoll::takeReplies() {
    std::vector<Reply> replies;
    for (const crowd::Question& question : round_) {
        Pair& pair = pairs_.at(keyOf(question));
        if (pair.untaken.empty()) break;
        replies.push_back(replyOf(pair.untaken.front()));
        pair.untaken.pop_front();
        --pair.awaited;
    }
    round_.erase(round_.begin(), round_.begin() + std::ssize(replies));
    return replies;
}

std::vector<LiveVote> ClassPoll::votes() const {
    std::vector<LiveVote> votes;
    votes.reserve(pairsOfRound_.size());
    for (const crowd::Question& question : pairsOfRound_) {
        const Pair& pair = pairs_.at(keyOf(question));
        const int count = std::max(0, pair.missing());
        votes.push_back({question, pair.tally, count,
                         count > 0 && !students_.empty() && pair.answeredBy.size() == students_.size()});
    }
    return votes;
}

}  // namespace likeness::lessons
