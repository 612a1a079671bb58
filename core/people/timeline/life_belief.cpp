#include "core/people/timeline/life_belief.h"

#include <Eigen/Core>

namespace likeness::people {

LifeBelief::LifeBelief(const JointNormal& looks, Normal birth, const TimelineOptions& options)
    : options_(options), count_(countOf(looks.mean)), skew_(count_), belief_{looks.mean, {}} {
    belief_.mean.insert(belief_.mean.end(), {0, birth.mean});
    belief_.covariance.resize(belief_.mean.size() * belief_.mean.size());
    for (int i = 0; i <= count_; ++i)
        for (int j = 0; j <= count_; ++j)
            belief_.between(i, j) =
                squared(options.appearance.personBias) + (i < count_ && j < count_ ? looks.between(i, j) : 0);
    belief_.between(count_ + 1, count_ + 1) = birth.variance;
}

void LifeBelief::addAge(int photo, int years) {
    const double middle = middleOfAge(years);
    facts_.push_back({Fact::Kind::Age,
                      photo,
                      0,
                      {logAge(middle), squared(options_.years.dateSlack / (middle + kAgeOffset))}});
}

void LifeBelief::addHeavyTails(const AgeError& error) {
    error_ = error;
    for (int photo = 0; photo < count_; ++photo)
        facts_.push_back({Fact::Kind::Looks, photo, count_, of(gap(count_, photo))});
}

LifeBelief::Form LifeBelief::yearAt(int variable, double shift) const {
    const double at =
        std::clamp(shift + belief_.mean[variable], logAge(0), logAge(options_.appearance.oldestAge));
    const double slope = std::exp(at);
    return {variable, slope, count_ + 1, 1, slope - kAgeOffset - slope * (at - shift)};
}

LifeBelief::Form LifeBelief::year(int photo) const {
    return yearAt(photo, 0);
}

Normal LifeBelief::bestYear(int photo) const {
    const Form form = year(photo);
    const Normal belief = of(form);
    return {belief.mean + form.a * skew_[photo], belief.variance};
}

Normal LifeBelief::yearByLooks(Normal looks) const {
    const Form form = yearAt(count_, looks.mean);
    const Normal shared = of(form);
    return {shared.mean, shared.variance + squared(form.a) * looks.variance};
}

double LifeBelief::covariance(const Form& one, const Form& other) const {
    const auto with = [&](int variable) {
        return other.a * belief_.between(variable, other.first) +
               other.b * belief_.between(variable, other.second);
    };
    return one.a * with(one.first) + one.b * with(one.second);
}

Normal LifeBelief::of(const Form& form) const {
    constexpr double kLeastVariance = 1e-12;
    return {form.offset + form.a * belief_.mean[form.first] + form.b * belief_.mean[form.second],
            std::max(covariance(form, form), kLeastVariance)};
}

LifeBelief::Form LifeBelief::formOf(const Fact& fact) const {
    if (fact.kind == Fact::Kind::Order || fact.kind == Fact::Kind::Tie) return gap(fact.other, fact.photo);
    if (fact.kind == Fact::Kind::Looks) return {fact.photo, 1, count_, -1, -fact.value.mean};
    return fact.kind == Fact::Kind::Age ? logAgeIn(fact.photo) : year(fact.photo);
}

Normal LifeBelief::given(const Fact& fact, const Normal& before) {
    const TimelineOptions::Years& years = options_.years;
    switch (fact.kind) {
        case Fact::Kind::Order:
            return before.givenAbove(0, squared(years.perception));
        case Fact::Kind::Tie:
            return before * Normal{0, squared(years.tieGap)};
        case Fact::Kind::Age:
            return before * fact.value;
        case Fact::Kind::NotBefore:
            return before.givenAbove(fact.value.mean, squared(years.dateSlack));
        case Fact::Kind::NotAfter:
            return before.givenBelow(fact.value.mean, squared(years.dateSlack));
        case Fact::Kind::Looks: {
            const AgeError::Corrected error = error_.correct(before, fact.value.variance);
            skew_[fact.photo] = error.median - error.moments.mean;
            return error.moments;
        }
        case Fact::Kind::Year:
            break;
    }
    // A date far from the looks is a photo of a photo, or of somebody else: the further, the less it pulls.
    const double expected = before.variance + fact.value.variance;
    const double excess =
        std::max(1.0, squared(fact.value.mean - before.mean) / (squared(years.outlier) * expected));
    return before * Normal{fact.value.mean, expected * squared(excess) - before.variance};
}

void LifeBelief::solve() {
    for (int round = 0; round < options_.years.rounds; ++round)
        for (Fact& fact : facts_) revise(fact);
}

void LifeBelief::revise(Fact& fact) {
    constexpr double kNegligible = 1e-2;  // of the belief's own precision and deviation
    const Form form = formOf(fact);
    // A factor along another direction must be taken out first. One along the same is replaced in one step.
    if (fact.precision != 0 && std::abs(form.a - fact.form.a) > kNegligible * std::abs(form.a)) {
        absorb(fact.form, -fact.precision, -fact.pull);
        fact.precision = fact.pull = 0;
    }
    if (fact.precision == 0 && fact.pull == 0) fact.form = form;
    const double offset = fact.form.offset;
    const Normal now = of(fact.form);
    const double otherPrecision = 1 / now.variance - fact.precision;
    if (otherPrecision <= 0) return;
    const Normal before{offset + ((now.mean - offset) / now.variance - fact.pull) / otherPrecision,
                        1 / otherPrecision};
    const Normal after = given(fact, before);
    const double precision = 1 / after.variance - 1 / now.variance;
    if (std::abs(precision) * now.variance < kNegligible &&
        std::abs(after.mean - now.mean) < kNegligible * now.deviation())
        return;
    const double pull = (after.mean - offset) / after.variance - (now.mean - offset) / now.variance;
    absorb(fact.form, precision, pull);
    fact.precision += precision;
    fact.pull += pull;
}

void LifeBelief::absorb(const Form& form, double precision, double pull) {
    const int size = countOf(belief_.mean);
    auto covariance = Eigen::MatrixXd::Map(belief_.covariance.data(), size, size);
    const Eigen::VectorXd along = form.a * covariance.col(form.first) + form.b * covariance.col(form.second);
    const Normal now = of(form);
    const double denominator = 1 + precision * now.variance;
    Eigen::VectorXd::Map(belief_.mean.data(), size) +=
        along * ((pull - precision * (now.mean - form.offset)) / denominator);
    covariance.noalias() -= along * (precision / denominator) * along.transpose();
}

}  // namespace likeness::people
