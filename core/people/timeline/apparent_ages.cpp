#include "core/people/timeline/apparent_ages.h"

#include <algorithm>
#include <cmath>

namespace likeness::people {
namespace {

constexpr double kTypicalAge = 25;

/// How far a face lies along the knots, of which there are `knots`.
double placeAmong(int knots, double looks) {
    return std::clamp((looks - logAge(0)) / (logAge(100) - logAge(0)), 0.0, 1.0) * (knots - 1);
}

/// The age model now and then takes a child for a pensioner. The faces most like it are nearly its age, so
/// they rein it in, the more tightly the better they agree. The face must have an age.
double logAgeAmongLookAlikes(const FamilyModel& family, Row row) {
    const double own = logAge(*family.table[row].age);
    std::array<double, kTuning.mostNearest> others{};
    std::size_t found = 0;
    for (const Neighbours::Near& near : family.neighbours.of(row))
        if (found < others.size() && family.table[near.row].age)
            others[found++] = logAge(*family.table[near.row].age);
    if (found < others.size()) return own;
    std::ranges::sort(others);
    const double middle = (others[(found - 1) / 2] + others[found / 2]) / 2;
    const double reach = 2 * kTuning.ageDeviation + (others.back() - others.front()) / 2;
    const double reined = middle + (own - middle) / std::hypot(1, (own - middle) / reach);
    return std::lerp(reined, own, family.isolation(row));
}

/// A sample of the group's faces whose photos are dated to a year, each with that date.
std::vector<std::pair<Row, double>> datedFacesOf(const FamilyModel& family, const StatedTimes& times,
                                                 int group) {
    std::vector<std::pair<Row, double>> dated;
    for (const Row row : spreadOf(family.partition.faces(group), 2 * FaceSet::kMostFaces))
        if (const PhotoDate& date = times.dateOf(family.pictureOf(row));
            date.isKnown() && date.range.years() <= 1)
            dated.emplace_back(row, fractionalYear(date.range.middle()));
    return dated;
}

}  // namespace

void ApparentAges::readFaces(const FamilyModel& family) {
    looks_.assign(family.table.size(), std::nullopt);
    for (Row row = 0; row < family.table.size(); ++row)
        if (family.table[row].age) looks_[row] = logAgeAmongLookAlikes(family, row);
    areReal_ = 2 * std::ranges::count(looks_, std::optional<double>()) < countOf(looks_);
}

void ApparentAges::fit(const FamilyModel& family, const StatedTimes& times) {
    corrections_ = {};
    deviation_ = kTuning.ageDeviation;
    if (areReal_)
        fitCurve(family, times);
    else
        fitDirection(family, times);
}

void ApparentAges::fitCurve(const FamilyModel& family, const StatedTimes& times) {
    std::vector<std::pair<double, double>> examples;  // how old a face looks, and how old it is
    for (const int group : family.largestGroups) {
        const std::optional<DateRange> born = family.likelyBirthOf(group);
        if (!born || born->years() > 1) continue;
        for (const auto& [row, year] : datedFacesOf(family, times, group))
            if (const double age = year - fractionalYear(born->middle()); looks_[row] && age > -1)
                examples.emplace_back(*looks_[row], logAge(age));
    }
    for (const auto& [face, statement] : family.dates.ages())
        if (const Row row = family.table.find(face); row != kNone && looks_[row])
            examples.emplace_back(*looks_[row], logAge(*family.log[statement].as<StatedAge>()->years + 0.5));

    examples = spreadOf(examples, kTuning.rememberedAnswers);

    // Reweighted local means. The defaults count as a few examples each, and a wrong birth as next to none.
    const double priorExamples = kTuning.tailDegrees;
    for (int round = 0; round < kKnots; ++round) {
        std::array<double, kKnots> pulls{};
        std::array<double, kKnots> weights{};
        double squares = 2 * priorExamples * squared(kTuning.ageDeviation);
        double count = 2 * priorExamples;
        for (const auto& [looks, age] : examples) {
            const double error = age - corrected(looks);
            if (std::abs(error) > kTuning.widestAgeGap) continue;
            const double weight = robustWeight(error / deviation_);
            squares += weight * squared(error);
            ++count;
            for (int knot = 0; knot < kKnots; ++knot) {
                const double share = weight * std::exp(-squared(placeAmong(kKnots, looks) - knot));
                pulls[knot] += share * error;
                weights[knot] += share;
            }
        }
        deviation_ = std::sqrt(squares / count);
        for (int knot = 0; knot < kKnots; ++knot)
            corrections_[knot] +=
                (pulls[knot] - priorExamples * corrections_[knot]) / (weights[knot] + priorExamples);
    }
}

void ApparentAges::fitDirection(const FamilyModel& family, const StatedTimes& times) {
    std::vector<std::pair<Row, Row>> pairs;  // the older face first
    for (const StatedTimes::Compared& each : times.comparisons())
        if (!each.isTie && each.olderFace != kNone && each.newerFace != kNone)
            pairs.emplace_back(each.olderFace, each.newerFace);
    for (const int group : family.largestGroups) {
        auto dated = spreadOf(datedFacesOf(family, times, group), FaceSet::kMostFaces);
        std::ranges::sort(dated, {}, &std::pair<Row, double>::second);
        for (std::size_t i = 0, half = (dated.size() + 1) / 2; i + half < dated.size(); ++i)
            if (dated[i + half].second > dated[i].second + 1)
                pairs.emplace_back(dated[i].first, dated[i + half].first);
    }
    pairs = spreadOf(pairs, kTuning.rememberedAnswers);
    direction_.assign(family.table.dimension(), 0);
    for (const auto& [older, newer] : pairs)
        for (std::size_t i = 0; i < direction_.size(); ++i)
            direction_[i] += family.table.vector(newer)[i] - family.table.vector(older)[i];
    // Scaled so that a usual pair is as far apart as looks can tell, once there are enough to go by.
    const auto count = static_cast<double>(pairs.size());
    const double usualGap = 4 * kTuning.ageDeviation * count / (count + kTuning.patience);
    const double scale = usualGap * count / std::max<double>(dot(direction_, direction_), 1e-12);
    for (float& value : direction_) value *= static_cast<float>(scale);
    double middle = 0;
    for (const auto& [older, newer] : pairs) middle += dot(direction_, family.table.vector(older)) / count;
    corrections_.fill(-middle - usualGap / 2);
}

double ApparentAges::corrected(double looks) const {
    const double place = placeAmong(kKnots, looks);
    const int knot = std::min(static_cast<int>(place), kKnots - 2);
    return looks + std::lerp(corrections_[knot], corrections_[knot + 1], place - knot);
}

Normal ApparentAges::of(const FamilyModel& family, Row row) const {
    const FaceTable& table = family.table;
    if (!areReal_)
        return {std::clamp(logAge(kTypicalAge) + corrections_[0] + dot(direction_, table.vector(row)),
                           logAge(0), logAge(100)),
                squared(2 * kTuning.ageDeviation)};
    if (!looks_[row]) return {logAge(kTypicalAge), squared(kTuning.widestAgeGap)};
    return {corrected(*looks_[row]), squared(deviation_) * (1 + table.poorness(row) / 2)};
}

Normal ApparentAges::inYears(const FamilyModel& family, Row row) const {
    const Normal looks = of(family, row);
    return {ageAt(looks.mean), looks.variance * std::exp(2 * looks.mean)};
}

}  // namespace likeness::people
