#include "core/people/evidence/stated_dates.h"

#include <charconv>

#include "core/people/values/date_parser.h"

namespace likeness::people {

void StatedDates::add(const Entry& entry, std::size_t position) {
    if (entry.asked && entry.text.empty()) return;
    if (entry.kind == EntryKind::Taken) {
        const Taken taken{{storedDate(entry.text), position}, entry.text == kFilesAreWrong, entry.asked};
        for (const PhotoId photo : entry.photos) byPhoto_[photo] = taken;
        for (const FaceId face : entry.faces) byFace_[face] = taken;
    }
    if (entry.faces.empty()) return;
    const FaceId face = entry.faces.front();
    if (entry.kind == EntryKind::Born) births_[face] = {storedDate(entry.text), position};
    if (entry.kind == EntryKind::Died) deaths_[face] = {storedDate(entry.text), position};
    if (entry.kind == EntryKind::Aged) {
        int years = -1;
        std::from_chars(entry.text.data(), entry.text.data() + entry.text.size(), years);
        ages_[face] = {years < 0 || years > kOldestAge ? std::nullopt : std::optional(years), position};
    }
}

const StatedDates::Taken* StatedDates::saidOf(const FaceTable& table, int photo) const {
    const Taken* last = nullptr;
    const auto consider = [&](const auto& said, std::int64_t id) {
        const auto found = said.find(id);
        if (found != said.end() && (!last || found->second.position > last->position)) last = &found->second;
    };
    if (!byPhoto_.empty()) consider(byPhoto_, table.photo(photo).id);
    if (!byFace_.empty())
        for (const Row row : table.photo(photo).faces) consider(byFace_, table[row].id);
    return last && (last->value || last->filesAreWrong) ? last : nullptr;
}

std::vector<int> StatedDates::photosSaidOf(const FaceTable& table) const {
    std::vector<int> photos;
    for (const auto& [id, said] : byPhoto_)
        if (const int photo = table.findPhoto(id); photo != kNone) photos.push_back(photo);
    for (const auto& [id, said] : byFace_)
        if (const Row row = table.find(id); row != kNone) photos.push_back(table[row].photo);
    return photos;
}

PhotoDate StatedDates::dateOf(const FaceTable& table, int photo) const {
    const Taken* said = saidOf(table, photo);
    const FileDates& files = table.photo(photo).dates;
    return said ? saidDate(said->value, files) : PhotoDate::of(files);
}

}  // namespace likeness::people
