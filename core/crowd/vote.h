#pragma once

namespace likeness::crowd {

enum class Stopping {
    Sequential,  ///< ask until one side leads by enough
    Majority     ///< ask a fixed, odd number of times, as published
};

struct Tally {
    int yes = 0;
    int no = 0;
    int unsure = 0;

    int total() const { return yes + no + unsure; }
    bool verdict() const { return yes > no; }
    /// Neither side has a majority.
    bool isLevel() const { return yes == no; }

    Tally& operator+=(const Tally& more) {
        return *this = {yes + more.yes, no + more.no, unsure + more.unsure};
    }
    bool operator==(const Tally&) const = default;
};

/// How repeated answers to one question become a decision: the first side that is `lead` ahead wins, or the
/// majority of 2·lead − 1. A lead of 1 is a single answer under either rule.
struct VoteRule {
    Stopping stopping = Stopping::Sequential;
    int lead = 1;
    /// A sequential vote on a tie could go on for ever, so it also ends here. A crowd within its error model
    /// gets that far, and is then wrong, less than once in 10^12 times.
    int mostAnswers = 1;

    /// For answers that are each wrong with probability `p`.
    static VoteRule withLead(Stopping stopping, int lead, double p);
    /// The cheapest rule that decides wrongly with probability at most `risk`.
    static VoteRule forRisk(Stopping stopping, double risk, double p);

    double risk(double p) const;
    double expectedAnswers(double p) const;
    /// How many answers can be asked for before seeing any.
    int openingAnswers() const { return stopping == Stopping::Majority ? mostAnswers : lead; }
    /// The fewest further answers that could end the vote; 0 once it has ended.
    int missingAnswers(const Tally& tally) const;
};

}  // namespace likeness::crowd
