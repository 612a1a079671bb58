#include "core/crowd/vote.h"

#include <algorithm>
#include <cmath>

namespace likeness::crowd {
namespace {

/// The binomial tail: at least `lead` of 2·lead − 1 answers are wrong.
double majorityRisk(int lead, double p) {
    const int answers = 2 * lead - 1;
    double term = p;
    for (int i = 1; i < lead; ++i) term *= p * (1 - p) * (4.0 * i + 2) / (i + 1);
    double sum = 0;
    for (int wrong = lead; wrong <= answers && term > sum * 1e-17; ++wrong) {
        sum += term;
        term *= p / (1 - p) * (answers - wrong) / (wrong + 1);
    }
    return sum;
}

}  // namespace

VoteRule VoteRule::withLead(Stopping stopping, int lead, double p) {
    const int majority = 2 * lead - 1;
    if (stopping == Stopping::Majority || lead == 1) return {stopping, lead, majority};
    const double hoeffding = std::log(1e12) / (2 * (0.5 - p) * (0.5 - p));
    return {stopping, lead, majority + static_cast<int>(hoeffding)};
}

VoteRule VoteRule::forRisk(Stopping stopping, double risk, double p) {
    const auto suffices = [&](int lead) { return withLead(stopping, lead, p).risk(p) <= risk * (1 + 1e-12); };
    int enough = 1;
    while (!suffices(enough)) enough *= 2;
    for (int tooFew = enough / 2; enough - tooFew > 1;) {
        const int middle = (tooFew + enough) / 2;
        (suffices(middle) ? enough : tooFew) = middle;
    }
    return withLead(stopping, enough, p);
}

double VoteRule::risk(double p) const {
    if (p <= 0) return 0;
    if (stopping == Stopping::Majority) return majorityRisk(lead, p);
    return 1 / (1 + std::pow((1 - p) / p, lead));  // the gambler's ruin
}

double VoteRule::expectedAnswers(double p) const {
    if (stopping == Stopping::Majority || lead == 1) return mostAnswers;
    return lead * (1 - 2 * risk(p)) / (1 - 2 * p);
}

int VoteRule::missingAnswers(const Tally& tally) const {
    const int allowed = mostAnswers - tally.total();
    if (stopping == Stopping::Majority) return std::max(0, allowed);
    const int abstainersLead = tally.unsure - tally.yes - tally.no;
    return std::max(0, std::min(allowed, lead - std::max(std::abs(tally.yes - tally.no), abstainersLead)));
}

}  // namespace likeness::crowd
