#include "core/people/evidence/stated_dates.h"

#include <algorithm>
#include <charconv>
#include <unordered_set>

#include "core/people/values/answer.h"

namespace likeness::people {

void StatedDates::add(const Entry& entry, std::size_t position) {
    if (entry.asked && entry.text.empty()) return;
    const std::string guest = entry.asked ? entry.answerer : "";
    if (entry.kind == EntryKind::Taken) {
        const Taken taken{
            {storedDate(entry.text), position, guest}, entry.text == kFilesAreWrong, entry.asked};
        for (const PhotoId photo : entry.photos) byPhoto_[photo] = taken;
        for (const FaceId face : entry.faces)
            (guest.empty() ? byFace_[face] : byGuests_[face][guest]) = taken;
    }
    if (entry.faces.empty()) return;
    const FaceId face = entry.faces.front();
    if (entry.kind == EntryKind::Born) addBirth(face, {storedDate(entry.text), position, guest});
    if (entry.kind == EntryKind::Died) deaths_[face] = {storedDate(entry.text), position};
    if (entry.kind == EntryKind::Aged) {
        int years = -1;
        std::from_chars(entry.text.data(), entry.text.data() + entry.text.size(), years);
        ages_[face] = {years < 0 || years > kOldestAge ? std::nullopt : std::optional(years), position};
    }
}

void StatedDates::addBirth(FaceId face, const Stated<DateRange>& birth) {
    Stated<DateRange>& held = births_[face];
    if (birth.guest.empty()) furtherBirths_.erase(face);
    if (birth.guest.empty() || !held.value || held.guest == birth.guest)
        held = birth;
    else if (birth.value)
        furtherBirths_.emplace(face, birth);
}

const StatedDates::Taken* StatedDates::ownersWordOn(const FaceTable& table, int photo) const {
    const Taken* last = nullptr;
    const auto consider = [&](const auto& said, std::int64_t id) {
        const auto found = said.find(id);
        if (found != said.end() && (!last || found->second.position > last->position)) last = &found->second;
    };
    if (!byPhoto_.empty()) consider(byPhoto_, table.photo(photo).id);
    if (!byFace_.empty())
        for (const Row row : table.photo(photo).faces) consider(byFace_, table[row].id);
    return last;
}

std::vector<const StatedDates::Taken*> StatedDates::guestsAnswersOn(const FaceTable& table, int photo) const {
    std::vector<const Taken*> answers;
    if (byGuests_.empty()) return answers;
    const Taken* owners = ownersWordOn(table, photo);
    for (const Row row : table.photo(photo).faces) {
        const auto found = byGuests_.find(table[row].id);
        if (found == byGuests_.end()) continue;
        for (const auto& [guest, taken] : found->second)
            if (taken.value && (!owners || taken.position > owners->position)) answers.push_back(&taken);
    }
    std::ranges::sort(answers, {}, &Taken::position);
    return answers;
}

const StatedDates::Taken* StatedDates::saidOf(const FaceTable& table, int photo) const {
    const Taken* held = ownersWordOn(table, photo);
    if (held && held->value) return held;
    for (const Taken* answer : guestsAnswersOn(table, photo)) {
        // Another guest may narrow it down: "1975" after "the 1970s".
        if (!held || !held->value ||
            (answer->value->widest().from >= held->value->widest().from &&
             answer->value->widest().to <= held->value->widest().to))
            held = answer;
    }
    return held && (held->value || held->filesAreWrong) ? held : nullptr;
}

std::vector<Contradiction> StatedDates::disagreements(const FaceTable& table) const {
    std::vector<Contradiction> found;
    std::unordered_set<int> photos;
    for (const auto& [face, answers] : byGuests_) {
        const Row row = table.find(face);
        if (row == kNone || !photos.insert(table[row].photo).second) continue;
        const Taken* held = saidOf(table, table[row].photo);
        for (const Taken* answer : guestsAnswersOn(table, table[row].photo))
            if (!answer->value->widest().overlaps(held->value->widest()))
                found.push_back({Contradiction::Kind::TwoDates, face, 0, {held->position, answer->position}});
    }
    return found;
}

std::vector<int> StatedDates::photosSaidOf(const FaceTable& table) const {
    std::vector<int> photos;
    for (const auto& [id, said] : byPhoto_)
        if (const int photo = table.findPhoto(id); photo != kNone) photos.push_back(photo);
    const auto addPhotosOf = [&](const auto& byFace) {
        for (const auto& [id, said] : byFace)
            if (const Row row = table.find(id); row != kNone) photos.push_back(table[row].photo);
    };
    addPhotosOf(byFace_);
    addPhotosOf(byGuests_);
    return photos;
}

PhotoDate StatedDates::dateOf(const FaceTable& table, int photo) const {
    const Taken* said = saidOf(table, photo);
    const FileDates& files = table.photo(photo).dates;
    return said ? saidDate(said->value, files) : PhotoDate::of(files);
}

}  // namespace likeness::people
