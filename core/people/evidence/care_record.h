#pragma once

#include <span>

#include "core/people/values/statement.h"

namespace likeness::people {

/// The surprise of an answer to which the engine gave the chance `expected`, and a random tap the chance
/// `atRandom`.
float surpriseAt(double expected, double atRandom);
/// The same for one of two answers. Where nothing is sure it is 0, since a careful person is often the one
/// who corrects a doubtful guess or an earlier slip.
float surpriseOfChoice(double expected);

/// When a guest was answering with care, and when at random. Every kind of answer counts, by its surprise.
///
/// A phone can change hands, so each step is judged with those around it: the most likely run of careful and
/// careless stretches, where a change costs `Tuning::changeOfHands`. Each sitting and letter starts afresh.
class CareRecord {
public:
    /// The library's owner is always taken to be careful.
    CareRecord(const std::vector<const Statement*>& answers, bool isOwner);

    bool wasCareful(int answer) const { return carelessOdds_[answer] < 0; }
    bool isCarefulNow() const { return oddsNow_ < 0; }
    /// Of all their answers, from 0 to 1.
    float carelessShare() const { return carelessShare_; }
    /// Whether to give them a question whose answer is sure.
    bool needsTesting() const { return needsTesting_; }
    /// When they last answered.
    std::int64_t lastTime() const { return lastTime_; }
    static bool isNewSitting(std::int64_t before, std::int64_t now);

private:
    void judgeSitting(std::span<const Statement* const> answers);

    std::vector<float> carelessOdds_;  ///< of each answer
    float oddsNow_;
    float carelessShare_ = 0;
    bool needsTesting_;
    std::int64_t lastTime_ = 0;
};

}  // namespace likeness::people
