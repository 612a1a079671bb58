#include "core/people/engine/time_edits.h"

#include <algorithm>

#include "core/people/evidence/stated_dates.h"
#include "core/people/timeline/drag.h"

namespace likeness::people {
namespace {

Step aboutPhotos(EntryKind kind, std::vector<PhotoId> photos, std::string text) {
    if (photos.empty()) return {};
    return {{.kind = kind, .text = std::move(text), .photos = std::move(photos)}};
}

/// Takes back the dates that were given before, which would otherwise stand against the new one.
Step aboutLife(EntryKind kind, FaceId anchor, const std::vector<FaceId>& saidOf,
               const std::optional<DateRange>& date) {
    Step step;
    step.reserve(saidOf.size() + 1);
    for (const FaceId face : saidOf) step.push_back({kind, {face}});
    if (date) step.push_back({kind, {anchor}, {}, date->text()});
    return step;
}

}  // namespace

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
    return drag.step();
}

Step datePhotos(std::vector<PhotoId> photos, const DateRange& date) {
    return aboutPhotos(EntryKind::Taken, std::move(photos), date.text());
}

Step forgetDates(std::vector<PhotoId> photos) {
    return aboutPhotos(EntryKind::Taken, std::move(photos), {});
}

Step rejectDates(std::vector<PhotoId> photos) {
    return aboutPhotos(EntryKind::Taken, std::move(photos), std::string(StatedDates::kFilesAreWrong));
}

Step stateAge(FaceId face, std::optional<int> years) {
    return {{EntryKind::Aged, {face}, {}, years ? std::to_string(*years) : ""}};
}

Step stateBirth(const Person& person, const std::optional<DateRange>& date) {
    return aboutLife(EntryKind::Born, person.anchor, person.bornSaidOf, date);
}

Step stateDeath(const Person& person, const std::optional<DateRange>& date) {
    return aboutLife(EntryKind::Died, person.anchor, person.diedSaidOf, date);
}

Step captionPhotos(std::vector<PhotoId> photos, std::string caption) {
    return aboutPhotos(EntryKind::Caption, std::move(photos), std::move(caption));
}

}  // namespace likeness::people
