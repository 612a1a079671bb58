#include "core/learn/class_poll.h"

#include <algorithm>

namespace likeness::lessons {

void ClassPoll::setRound(std::vector<crowd::Question> round) {
    round_ = std::move(round);
    if (round_.empty() || pairsOfRound_.empty() || pairsOfRound_.front().round != round_.front().round)
        pairsOfRound_.clear();
    std::set<Key> listed;
    for (const crowd::Question& question : pairsOfRound_) listed.insert(keyOf(question));
    for (const crowd::Question& question : round_) {
        pairs_.try_emplace(keyOf(question));
        if (listed.insert(keyOf(question)).second) pairsOfRound_.push_back(question);
    }
}

void ClassPoll::restart() {
    setRound({});
    pairs_.clear();
    for (auto& [name, student] : students_) student.open.reset();
}

std::map<ClassPoll::Key, int> ClassPoll::missingAnswers() const {
    std::map<Key, int> missing;
    for (const crowd::Question& question : round_) ++missing[keyOf(question)];
    for (auto& [key, count] : missing) count -= static_cast<int>(pairs_.at(key).untaken.size());
    return missing;
}

std::optional<ClassPoll::Ticket> ClassPoll::deal(const QString& student, Time now) {
    std::optional<Ticket>& open = students_[student].open;
    if (open) return open;
    std::map<Key, int> missing = missingAnswers();
    for (const auto& [name, other] : students_)
        if (other.open && now - other.open->dealt < kPatience) --missing[keyOf(other.open->question)];
    const auto wanted = std::ranges::find_if(pairsOfRound_, [&](const crowd::Question& question) {
        return missing[keyOf(question)] > 0 && !pairs_.at(keyOf(question)).answeredBy.contains(student);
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
        std::deque<crowd::Answer>& untaken = pairs_.at(keyOf(question)).untaken;
        if (untaken.empty()) break;
        replies.push_back(replyOf(untaken.front()));
        untaken.pop_front();
    }
    round_.erase(round_.begin(), round_.begin() + std::ssize(replies));
    return replies;
}

std::vector<LiveVote> ClassPoll::votes() const {
    std::map<Key, int> missing = missingAnswers();
    std::vector<LiveVote> votes;
    votes.reserve(pairsOfRound_.size());
    for (const crowd::Question& question : pairsOfRound_) {
        const Pair& pair = pairs_.at(keyOf(question));
        const int count = std::max(0, missing[keyOf(question)]);
        votes.push_back({question, pair.tally, count,
                         count > 0 && !students_.empty() && pair.answeredBy.size() == students_.size()});
    }
    return votes;
}

}  // namespace likeness::lessons
