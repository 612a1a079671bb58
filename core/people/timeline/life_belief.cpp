#include "core/people/timeline/life_belief.h"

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
    for (int round = 0; round < options_.years.rounds; ++round) {
        for (Fact& fact : facts_) {
            const Form form = formOf(fact);
            if (round > 0) absorb(fact.form, -fact.precision, -fact.pull);
            const Normal before = of(form);
            const Normal after = given(fact, before);
            fact.form = form;
            fact.precision = 1 / after.variance - 1 / before.variance;
            fact.pull =
                (after.mean - form.offset) / after.variance - (before.mean - form.offset) / before.variance;
            absorb(form, fact.precision, fact.pull);
        }
    }
}

void LifeBelief::absorb(const Form& form, double precision, double pull) {
    const int size = countOf(belief_.mean);
    std::vector<double> along(size);
    for (int i = 0; i < size; ++i)
        along[i] = form.a * belief_.between(form.first, i) + form.b * belief_.between(form.second, i);
    const Normal now = of(form);
    const double denominator = 1 + precision * now.variance;
    const double step = (pull - precision * (now.mean - form.offset)) / denominator;
    const double* const direction = along.data();
    double* entry = belief_.covariance.data();
    for (int i = 0; i < size; ++i) {
        belief_.mean[i] += direction[i] * step;
        const double factor = direction[i] * precision / denominator;
        for (int j = 0; j < size; ++j) *entry++ -= factor * direction[j];
    }
}

}  // namespace likeness::people
