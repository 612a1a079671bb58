#include "core/people/values/kinds/which.h"

#include <algorithm>

#include "core/people/values/kinds/pair.h"

namespace likeness::people {

std::vector<Shown> WhichQuestion::shown() const {
    std::vector<FaceId> faces(items.size());
    std::ranges::transform(items, faces.begin(), &Item::face);
    return {{"person", person, true}, {"faces", faces, true}};
}

Step WhichQuestion::stepFor(const Answer& answer) const {
    const auto isTick = [](Choice each) { return each <= Choice::Unsure || each == Choice::Ignore; };
    const Ticks* ticks = std::get_if<Ticks>(&answer);
    if (!ticks || ticks->size() != items.size() || !std::ranges::all_of(*ticks, isTick))
        throw UnfitAnswer("The answer must be a list of " + std::to_string(items.size()) +
                          ", each yes, no, unsure or ignore.");
    Step step;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const SameQuestion pair{{items[i].face, person.front()}, {}, {}, items[i].forecast};
        step.push_back(
            pair.stepFor((*ticks)[i] == Choice::Ignore ? Choice::IgnoreLeft : (*ticks)[i]).front());
    }
    return step;
}

}  // namespace likeness::people
