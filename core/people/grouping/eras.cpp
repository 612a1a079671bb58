#include "core/people/grouping/eras.h"

#include <map>
#include <numeric>

#include "core/people/grouping/family_model.h"

namespace likeness::people {
namespace {

/// Births within a family lie about this far apart, in years, until the library shows otherwise.
constexpr double kUsualSpreadOfBirths = 25;
/// That a date or an age is simply wrong.
constexpr double kChanceOfBlunder = 0.04;

Normal ageShownBy(const FamilyModel& family, Row face) {
    if (const std::optional<int> said = family.statedAgeOf(face)) return {*said + 0.5, 1.0 / 12};
    if (!family.table[face].age) return Eras::kUnknown;
    const double age = *family.table[face].age;
    return {age, squared(kTuning.ageDeviation * (age + 2) + 0.7)};
}

/// Beliefs in one number, taken together so that one that is far off counts for little. Each is left with the
/// variance that it has counted with.
Normal robustProduct(std::span<Normal> beliefs) {
    if (beliefs.size() < 2) return beliefs.empty() ? Eras::kUnknown : beliefs.front();
    double mean = 0;
    double precision = 0;
    const auto weightOf = [&](const Normal& each, double blur) {
        return std::min(1.0, robustWeight((each.mean - mean) / std::sqrt(each.variance + blur))) /
               each.variance;
    };
    for (const double blur : {Eras::kUnknown.variance, squared(10), squared(3), 1.0}) {
        double sum = 0;
        precision = 0;
        for (const Normal& each : beliefs) {
            const double weight = weightOf(each, blur);
            precision += weight;
            sum += weight * each.mean;
        }
        mean = sum / precision;
    }
    precision = 0;
    for (Normal& each : beliefs) precision += 1 / (each.variance = 1 / weightOf(each, 1));
    return {mean, 1 / precision};
}

double densityAt(const Normal& gap) {
    return robustDensity(gap.mean / gap.deviation()) / gap.deviation();
}

}  // namespace

void Eras::reset(const FamilyModel& family) {
    years_.assign(family.table.size(), kUnknown);
    origin_ = kNone;
    varianceOfBirths_ = squared(kUsualSpreadOfBirths);
    birthsOfRound_.clear();
    testCameras(family);
}

/// A scanner, or a phone above an album, dates the copy and not the picture. Its dates then explain nothing
/// of how a person's ages differ.
void Eras::testCameras(const FamilyModel& family) {
    std::map<std::uint64_t, double> gains;
    for (const int group : family.largestGroups) {
        std::vector<std::tuple<std::uint64_t, double, Normal>> shots;
        for (const Row face : spreadOf(family.partition.faces(group), FaceSet::kMostFaces))
            if (const auto& photo = family.table.photoOf(face);
                photo.dates.captured && family.table[face].age)
                shots.emplace_back(photo.camera, yearsOf(*photo.dates.captured).mean,
                                   ageShownBy(family, face));
        for (std::size_t i = 0, half = (shots.size() + 1) / 2; i + half < shots.size(); ++i) {
            const auto& [camera, year, age] = shots[i];
            const auto& [otherCamera, otherYear, otherAge] = shots[i + half];
            const Normal gap = age + -otherAge;
            const double gain = std::log(densityAt(gap + Normal{otherYear - year, 0}) / densityAt(gap));
            gains[camera] += gain;
            gains[otherCamera] += gain;
        }
    }
    believedCameras_.clear();
    for (const auto& [camera, gain] : gains)
        if (gain > kTuning.mostOddsByLooks) believedCameras_.insert(camera);
}

Normal Eras::birthShownBy(const FamilyModel& family, Row face) const {
    const Normal age = ageShownBy(family, face);
    if (!isKnown(age) || family.constraints.copyOf(face) != kNone) return kUnknown;
    const FaceTable::Photo& photo = family.table.photoOf(face);
    std::array<Normal, 8> says;
    std::size_t count = 0;
    const SaidDate* said = family.dates.saidOf(family, family.table[face].photo);
    if (said || photo.dates != FileDates()) {
        const PhotoDate date = StatedDates::dateOf(family.log, said, photo.dates);
        if (date.isKnown() && !date.range.isOpen() &&
            (date.source != DateSource::Metadata || believedCameras_.contains(photo.camera))) {
            says[count++] = yearsOf(date.range);
            if (says.front().variance < 1) return says.front() + -age;
        } else if (photo.dates.inCaption) {
            says[count++] = yearsOf(*photo.dates.inCaption);
        }
    }
    for (const Row mate : photo.faces)
        if (mate != face && isKnown(years_[mate]) && count < says.size()) says[count++] = years_[mate];
    return count == 0 ? kUnknown : robustProduct({says.data(), count}) + -age;
}

Normal Eras::birthOf(const FamilyModel& family, const Rows& faces) const {
    std::vector<Normal> births;
    for (const Row face : faces)
        if (const Normal birth = birthShownBy(family, face); isKnown(birth)) births.push_back(birth);
    return robustProduct(births);
}

void Eras::spread(const FamilyModel& family, int group, const Rows& sample, const Normal& given) {
    const Rows& faces = family.partition.faces(group);
    std::vector<Normal> births;
    Rows sources;
    for (const Row face : sample) {
        if (const Normal birth = birthShownBy(family, face); isKnown(birth)) {
            births.push_back(birth);
            sources.push_back(face);
        }
    }
    if (faces.front() == origin_) births.push_back({0, 1});
    if (isKnown(given) && origin_ == kNone) births.push_back(given);
    const Normal birth = robustProduct(births);
    if (isKnown(birth) && faces.size() > 1) birthsOfRound_.push_back(birth.mean);

    const auto pass = [&](Row face, const Normal& born) {
        const Normal age = ageShownBy(family, face);
        years_[face] = isKnown(born) && isKnown(age) ? born + age : kUnknown;
    };
    for (const Row face : faces) pass(face, birth);
    // A photo must not hear its own word back.
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const double precision = 1 / birth.variance - 1 / births[i].variance;
        const double pull = birth.mean / birth.variance - births[i].mean / births[i].variance;
        pass(sources[i], precision * squared(kUsualSpreadOfBirths) > 1
                             ? Normal{pull / precision, 1 / precision}
                             : kUnknown);
    }
}

void Eras::endRound(const FamilyModel& family) {
    const std::vector<double> births = std::exchange(birthsOfRound_, {});
    if (births.empty() && origin_ == kNone && !family.largestGroups.empty()) {
        const int largest = std::ranges::max(family.largestGroups, {},
                                             [&](int group) { return family.partition.size(group); });
        if (family.partition.size(largest) > kTuning.seldomSeen)
            origin_ = family.partition.faces(largest).front();
    }
    const auto count = static_cast<double>(births.size());
    const double mean = std::accumulate(births.begin(), births.end(), 0.0) / std::max(count, 1.0);
    double squares = kTuning.patience * squared(kUsualSpreadOfBirths);
    for (const double birth : births) squares += squared(birth - mean);
    varianceOfBirths_ = squares / (count + kTuning.patience);
}

float Eras::logOddsOfOne(const Normal& a, const Normal& b) const {
    if (!isKnown(a) || !isKnown(b)) return 0;
    // Somebody who looks old for their age does so in every photo.
    const Normal gap = a + -b + Normal{0, 2};
    const double ratio = densityAt(gap) / densityAt({0, gap.variance + 2 * varianceOfBirths_});
    return static_cast<float>(std::log(std::lerp(ratio, 1.0, kChanceOfBlunder)));
}

float Eras::fitOf(const Normal& birth, float oldestAge, const std::optional<DateRange>& born,
                  const std::optional<DateRange>& died) const {
    // With no year to go by, they were at least born within reach of a camera.
    constexpr Normal kAnyPhoto{1965, squared(30)};
    const bool isDated = isKnown(birth) && origin_ == kNone;
    const Normal shown = isDated ? birth : kAnyPhoto + Normal{-oldestAge, 0};
    double fit = 1;
    if (born && !born->isOpen()) {
        const Normal gap = shown + -yearsOf(*born) + Normal{0, 2};
        fit = densityAt(gap) / densityAt({0, gap.variance + (isDated ? 2 * varianceOfBirths_ : 0)});
    }
    if (died && died->hasEnd()) {
        const Normal lastPhoto =
            shown + Normal{oldestAge, squared(2 * kTuning.ageDeviation * (oldestAge + 2))};
        fit *= std::min(1.0, 2 * (-lastPhoto).chanceAbove(-fractionalYear(died->widest().to)));
    }
    return static_cast<float>(fit);
}

}  // namespace likeness::people
