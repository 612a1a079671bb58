#include "core/people/timeline/clocks.h"

#include <algorithm>
#include <tuple>

#include "core/people/values/tuning.h"

namespace likeness::people {

Clocks::Reading Clocks::Reading::of(const FaceTable::Photo& photo, const PhotoDate& date) {
    return {date.source == DateSource::Metadata ? photo.camera : hashed(date.range.from, date.range.to),
            date.range.from};
}

void Clocks::add(const Reading& reading) {
    ++uses_[reading.clock].photos;
    ++datedPhotos_;
    if (mayBeScanner(reading.clock)) uses_[reading.clock].days.insert(reading.time / kSecondsInDay);
}

bool Clocks::mayBeScanner(std::uint64_t clock) const {
    constexpr int kMostDaysOfScanning = 30;
    return countOf(uses_.at(clock).days) <= kMostDaysOfScanning;
}

const Clocks::Tests& Clocks::testsOf(std::uint64_t clock) const {
    static const Tests none;
    const auto found = tests_.find(clock);
    return found == tests_.end() ? none : found->second;
}

void Clocks::test(const Reading& first, const Reading& second, bool contradicted) {
    if (first.clock == second.clock) {
        Tally& own = tests_[first.clock].own;
        ++own.tests;
        own.contradictions += contradicted ? 1 : 0;
        return;
    }
    ++tests_[first.clock].againstOthers.tests;
    ++tests_[second.clock].againstOthers.tests;
    if (!contradicted) return;
    // The blame goes to the clock that was wrong before, or is of no known camera, or was used less.
    const Reading& blamed = std::ranges::max(first, second, {}, [&](const Reading& each) {
        const Tests& tests = tests_.at(each.clock);
        return std::tuple(tests.own.contradictions + tests.againstOthers.contradictions, each.clock == 0,
                          -uses_.at(each.clock).photos, each.clock);
    });
    ++tests_[blamed.clock].againstOthers.contradictions;
    tests_[blamed.clock].daysContradicted.insert(blamed.time / kSecondsInDay);
}

Clocks::Standing Clocks::standing(std::uint64_t clock) const {
    const Tests& tests = testsOf(clock);
    if (tests.own.fails() && mayBeScanner(clock)) return Standing::Useless;
    // Photos of prints are taken in a sitting, so one bad day says nothing of the camera's others.
    const bool isOneBadDay = tests.daysContradicted.size() == 1 && uses_.at(clock).days.size() > 1;
    return tests.againstOthers.fails() && !isOneBadDay ? Standing::Shifted : Standing::Right;
}

bool Clocks::areAllRight() const {
    return std::ranges::all_of(tests_,
                               [&](const auto& each) { return standing(each.first) == Standing::Right; });
}

bool Clocks::wantsTest(std::uint64_t first, std::uint64_t second) const {
    // Two checks at first, and two more after each contradiction. A library has strays from a hundred phones.
    const auto wants = [&](std::uint64_t clock, const Tally& tally) {
        return static_cast<float>(uses_.at(clock).photos) >=
                   kTuning.negligibleChance * static_cast<float>(datedPhotos_) &&
               tally.tests < std::min(2 * (1 + tally.contradictions), kTuning.patience);
    };
    if (first == second)
        return mayBeScanner(first) && standing(first) != Standing::Useless &&
               wants(first, testsOf(first).own);
    return standing(first) == Standing::Right && standing(second) == Standing::Right &&
           (wants(first, testsOf(first).againstOthers) || wants(second, testsOf(second).againstOthers));
}

}  // namespace likeness::people
