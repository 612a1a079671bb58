#include "core/people/timeline/clocks.h"

#include <tuple>

namespace likeness::people {

Clocks::Clocks(const FaceTable& table) {
    for (int index = 0; index < table.photoCount(); ++index) {
        if (!table.photo(index).taken) continue;
        ++clocks_[table.photo(index).camera].photos;
        ++datedPhotos_;
    }
}

void Clocks::test(std::uint64_t first, std::uint64_t second, bool contradicted) {
    if (first == second) {
        ++clocks_[first].own.tests;
        clocks_[first].own.strikes += contradicted ? 1 : 0;
        return;
    }
    if (contradicted) ++clocks_[culprit(first, second)].againstOthers.strikes;
    ++clocks_[first].againstOthers.tests;
    ++clocks_[second].againstOthers.tests;
}

std::uint64_t Clocks::culprit(std::uint64_t first, std::uint64_t second) const {
    const auto suspicion = [&](std::uint64_t camera) {
        const Clock& clock = clocks_.at(camera);
        return std::tuple(clock.own.strikes + clock.againstOthers.strikes, camera == 0, -clock.photos,
                          camera);
    };
    return suspicion(first) > suspicion(second) ? first : second;
}

Clocks::Standing Clocks::standing(std::uint64_t camera) const {
    const Clock& clock = clocks_.at(camera);
    if (clock.own.isDamning()) return Standing::Useless;
    return clock.againstOthers.isDamning() ? Standing::Shifted : Standing::Right;
}

bool Clocks::wantsTest(std::uint64_t first, std::uint64_t second) const {
    // A library may hold a stray photo from each of a hundred phones.
    const auto matters = [&](const Clock& clock) { return 50 * clock.photos >= datedPhotos_; };
    const Clock& one = clocks_.at(first);
    const Clock& other = clocks_.at(second);
    if (first == second) return matters(one) && one.own.isOpen();
    return standing(first) == Standing::Right && standing(second) == Standing::Right &&
           ((matters(one) && one.againstOthers.isOpen()) || (matters(other) && other.againstOthers.isOpen()));
}

std::uint64_t Clocks::fingerprint() const {
    std::uint64_t sum = 0;
    for (const auto& [camera, clock] : clocks_)
        if (standing(camera) != Standing::Right)
            sum += hashed(camera, static_cast<std::uint64_t>(standing(camera)));
    return sum;
}

}  // namespace likeness::people
