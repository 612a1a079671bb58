#include "core/people/values/timeline.h"

#include <algorithm>
#include <cmath>

namespace likeness::people {

std::optional<Age> Lifetime::ageAt(const Moment& moment, const PhotoDate& date) const {
    if (moment.statedAge) return Age{*moment.statedAge, true};
    if (!born || !date.isKnown()) return std::nullopt;
    const auto yearsBetween = [](Seconds birth, Seconds time) {
        return static_cast<int>(std::floor(fractionalYear(time) - fractionalYear(birth)));
    };
    const DateRange birth = born->widest();
    const DateRange taken = date.range.widest();
    const int most = yearsBetween(birth.from, taken.to);
    if (most < 0) return std::nullopt;
    const int least = std::max(0, yearsBetween(birth.to, taken.from));
    if (date.isStated() && least == most) return Age{most, true};
    return Age{std::clamp(date.best - yearOf(born->middle()), least, most), false};
}

}  // namespace likeness::people
