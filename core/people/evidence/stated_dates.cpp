#include "core/people/evidence/stated_dates.h"

#include <vector>

namespace likeness::people {

StatedDates::StatedDates(const Resemblance& seen, Log log, const Belief& belief) {
    std::unordered_map<PhotoId, std::vector<int>> statements;
    for (int index = 0; index < countOf(log); ++index) {
        if (!belief.believes(index)) continue;
        if (const auto* said = log[index].as<Dating>())
            for (const PhotoId photo : said->photos) statements[seen.originalOf(photo)].push_back(index);
        if (const auto* said = log[index].as<StatedAge>()) {
            ages_[said->face] = index;
            if (!said->years) ages_.erase(said->face);
        }
    }
    for (const auto& [photo, own] : statements) byPhoto_.try_emplace(photo, log, own);
}

const SaidDate* StatedDates::saidOf(const Resemblance& seen, int photo) const {
    if (byPhoto_.empty()) return nullptr;
    const auto found = byPhoto_.find(seen.table.photo(seen.originalPhotos[photo]).id);
    return found == byPhoto_.end() ? nullptr : &found->second;
}

bool StatedDates::overridesFiles(Log log, const SaidDate* said) {
    return said && said->statement != kNone &&
           (said->date || log[said->statement].as<Dating>()->filesAreWrong);
}

PhotoDate StatedDates::dateOf(Log log, const SaidDate* said, const FileDates& files) {
    return overridesFiles(log, said) ? saidDate(said->date, files) : PhotoDate::of(files);
}

}  // namespace likeness::people
