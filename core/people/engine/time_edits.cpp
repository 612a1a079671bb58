#include "core/people/engine/time_edits.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace likeness::people {

Step reorder(const Person& person, FaceId moved, std::size_t newIndex) {
    const std::vector<Moment>& moments = person.timeline;
    const auto source = std::ranges::find(moments, moved, &Moment::face);
    if (source == moments.end()) return {};

    // Copies follow their photo, so the drag is among the others.
    if (source->copyOf != 0) moved = source->copyOf;
    Drag drag;
    std::size_t before = 0;
    for (const Moment& moment : moments) {
        if (moment.face == moved) drag.from = drag.timeline.size();
        const bool staysBefore = &moment != &*source && before++ < newIndex;
        if (moment.face == moved || moment.copyOf != 0) continue;
        drag.timeline.push_back(moment.face);
        drag.to += staysBefore ? 1 : 0;
    }
    if (drag.to == drag.from) return {};
    drag.timeline.insert(drag.timeline.begin() + static_cast<std::ptrdiff_t>(drag.to), moved);
    const std::size_t newer = drag.to > drag.from ? drag.to : drag.to + 1;
    const Order judged{drag.timeline[newer], drag.timeline[newer - 1]};
    return {{std::move(drag)}, {judged}};
}

Step datePhotos(std::vector<PhotoId> photos, const DateRange& date) {
    return photos.empty() ? Step() : Step{{Dating{std::move(photos), date}}};
}

Step forgetDates(std::vector<PhotoId> photos) {
    return photos.empty() ? Step() : Step{{Dating{std::move(photos)}}};
}

Step rejectDates(std::vector<PhotoId> photos) {
    return photos.empty() ? Step() : Step{{Dating{std::move(photos), {}, true}}};
}

Step stateAge(FaceId face, std::optional<int> years) {
    return {{StatedAge{face, years}}};
}

Step stateBirth(const Person& person, const std::optional<DateRange>& date) {
    return {{LifeEvent{LifeEvent::Kind::Birth, person.anchor, person.identity, date}}};
}

Step stateDeath(const Person& person, const std::optional<DateRange>& date) {
    return {{LifeEvent{LifeEvent::Kind::Death, person.anchor, person.identity, date}}};
}

Step captionPhotos(std::vector<PhotoId> photos, std::string caption) {
    return photos.empty() ? Step() : Step{{Caption{std::move(photos), std::move(caption)}}};
}

}  // namespace likeness::people
