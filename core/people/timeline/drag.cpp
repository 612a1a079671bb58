#include "core/people/timeline/drag.h"

#include <sstream>

namespace likeness::people {

Step Drag::step() const {
    const FaceId newer = timeline[movedLater() ? to : to + 1];
    const FaceId older = timeline[movedLater() ? to - 1 : to];
    return {{EntryKind::Order, timeline, {}, std::to_string(from) + " " + std::to_string(to)},
            {EntryKind::Order, {newer}, {older}}};
}

std::optional<Drag> Drag::in(const Entry& entry) {
    if (entry.kind != EntryKind::Order || !entry.others.empty()) return std::nullopt;
    Drag drag{entry.faces};
    std::istringstream(entry.text) >> drag.from >> drag.to;
    if (drag.from == drag.to || drag.from >= entry.faces.size() || drag.to >= entry.faces.size())
        return std::nullopt;
    return drag;
}

std::vector<FaceId> Drag::passed() const {
    const auto at = [&](std::size_t index) { return timeline.begin() + static_cast<std::ptrdiff_t>(index); };
    return movedLater() ? std::vector(at(from), at(to)) : std::vector(at(to + 1), at(from + 1));
}

}  // namespace likeness::people
