#include "core/people/timeline/clocks.h"

#include <tuple>

#include "core/people/resemblance/numbers.h"

namespace likeness::people {

void Clocks::add(const Reading& reading) {
    Clock& clock = clocks_[reading.clock];
    ++clock.photos;
    ++datedPhotos_;
    if (mayBeScanner(clock)) clock.days.insert(reading.time / kSecondsInDay);
}

void Clocks::test(const Reading& first, const Reading& second, bool contradicted) {
    if (first.clock == second.clock) {
        Record& own = clocks_[first.clock].own;
        ++own.tests;
        own.contradictions += contradicted ? 1 : 0;
        return;
    }
    if (contradicted) {
        const Reading& blamed = culprit(first.clock, second.clock) == first.clock ? first : second;
        ++clocks_[blamed.clock].againstOthers.contradictions;
        clocks_[blamed.clock].daysContradicted.insert(blamed.time / kSecondsInDay);
    }
    ++clocks_[first.clock].againstOthers.tests;
    ++clocks_[second.clock].againstOthers.tests;
}

Clocks::Id Clocks::culprit(Id first, Id second) const {
    const auto suspicion = [&](Id id) {
        const Clock& clock = clocks_.at(id);
        const bool isUnknownCamera = id == 0;
        return std::tuple(clock.own.contradictions + clock.againstOthers.contradictions, isUnknownCamera,
                          -clock.photos, id);
    };
    return suspicion(first) > suspicion(second) ? first : second;
}

bool Clocks::mayBeScanner(const Clock& clock) const {
    return countOf(clock.days) <= options_.mostDaysOfScanning;
}

bool Clocks::fails(const Record& record) const {
    return record.contradictions >= options_.contradictionsToFail &&
           record.contradictions >= options_.shareToFail * record.tests;
}

Clocks::Standing Clocks::standing(const Clock& clock) const {
    if (fails(clock.own) && mayBeScanner(clock)) return Standing::Useless;
    // Photos of prints are taken in a sitting, so one bad day says nothing of the camera's others.
    const bool isOneBadDay = clock.daysContradicted.size() == 1 && clock.days.size() > 1;
    return fails(clock.againstOthers) && !isOneBadDay ? Standing::Shifted : Standing::Right;
}

Clocks::Standing Clocks::standing(Id clock) const {
    return standing(clocks_.at(clock));
}

bool Clocks::wantsTest(const Clock& clock, const Record& record) const {
    return clock.photos >= options_.leastShareTested * datedPhotos_ && standing(clock) != Standing::Useless &&
           record.tests < options_.mostTests &&
           record.tests < options_.testsEach * (1 + record.contradictions);
}

bool Clocks::wantsTest(Id first, Id second) const {
    const Clock& one = clocks_.at(first);
    const Clock& other = clocks_.at(second);
    if (first == second) return mayBeScanner(one) && wantsTest(one, one.own);
    return standing(one) == Standing::Right && standing(other) == Standing::Right &&
           (wantsTest(one, one.againstOthers) || wantsTest(other, other.againstOthers));
}

std::uint64_t Clocks::wishes() const {
    std::uint64_t sum = 0;
    for (const auto& [id, clock] : clocks_)
        sum += hashed(hashed(hashed(id, wantsTest(clock, clock.own)), wantsTest(clock, clock.againstOthers)),
                      static_cast<std::uint64_t>(standing(clock)));
    return sum;
}

bool Clocks::areAllRight() const {
    return std::ranges::all_of(clocks_,
                               [&](const auto& each) { return standing(each.second) == Standing::Right; });
}

}  // namespace likeness::people
