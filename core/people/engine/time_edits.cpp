#include "core/people/engine/time_edits.h"

#include <algorithm>

#include "core/people/evidence/stated_dates.h"

namespace likeness::people {
namespace {

Step aboutPhotos(EntryKind kind, std::vector<PhotoId> photos, std::string text) {
    if (photos.empty()) return {};
    return {{.kind = kind, .text = std::move(text), .photos = std::move(photos)}};
}

Step aboutLife(EntryKind kind, const Person& person, const std::optional<DateRange>& date) {
    return {{kind, {person.anchor}, {}, date ? date->text() : ""}};
}

}  // namespace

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
    return aboutLife(EntryKind::Born, person, date);
}

Step stateDeath(const Person& person, const std::optional<DateRange>& date) {
    return aboutLife(EntryKind::Died, person, date);
}

Step captionPhotos(std::vector<PhotoId> photos, std::string caption) {
    return aboutPhotos(EntryKind::Caption, std::move(photos), std::move(caption));
}

}  // namespace likeness::people
