#include "core/people/engine/time_edits.h"

#include <algorithm>

namespace likeness::people {

Step reorder(const Person& person, FaceId moved, std::size_t newIndex) {
    std::vector<FaceId> rest;
    for (const Moment& moment : person.timeline)
        if (moment.face != moved) rest.push_back(moment.face);
    if (rest.size() == person.timeline.size()) return {};
    const auto place = rest.begin() + static_cast<std::ptrdiff_t>(std::min(newIndex, rest.size()));
    Step step;
    if (place != rest.begin()) step.push_back({EntryKind::Order, {moved}, {rest.begin(), place}});
    if (place != rest.end()) step.push_back({EntryKind::Order, {place, rest.end()}, {moved}});
    return step;
}

}  // namespace likeness::people
