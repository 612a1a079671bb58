#include <algorithm>
#include <cmath>
#include <ctime>
#include <map>

#include "core/people/values/chronology.h"
#include "core/people/values/tuning.h"

namespace likeness::people {
namespace {

struct Dated {
    int place;
    PhotoId photo;
    PhotoDate date;
};

/// By how many years two neighbours differ, four times in five. Until the roll shows that, the prints of a
/// page are taken to be close and the scans of a folder far apart.
double usualStep(const std::vector<Dated>& dated, bool isPage) {
    std::vector<double> steps(2, kTuning.vaguestYears / (isPage ? 10 : 2));
    for (std::size_t i = 1; i < dated.size(); ++i)
        steps.push_back(std::abs(dated[i].date.best - dated[i - 1].date.best));
    std::ranges::sort(steps);
    return steps[(steps.size() - 1) * 4 / 5];
}

}  // namespace

void borrowYears(Chronology& chronology, const std::vector<Roll>& rolls) {
    std::map<PhotoId, PhotoDate> borrowed;
    for (const Roll& roll : rolls) {
        std::vector<Dated> dated;
        std::vector<Dated> wanting;
        for (int place = 0; const Roll::Frame& frame : roll.frames) {
            const PhotoDate date = chronology.dateOf(frame.photo, frame.dates);
            if (date.isKnown() && !date.range.isOpen()) dated.push_back({place, frame.photo, date});
            if (!date.isKnown() && !frame.hasFaces) wanting.push_back({place, frame.photo, date});
            ++place;
        }
        if (dated.empty()) continue;
        const double step = usualStep(dated, roll.isPage);
        for (Dated& each : wanting) {
            const auto next = std::ranges::upper_bound(dated, each.place, {}, &Dated::place);
            const Dated& after = next == dated.end() ? dated.back() : *next;
            const Dated& before = next == dated.begin() ? after : *(next - 1);
            const Dated& nearer =
                each.place - before.place <= after.place - each.place || next == dated.end() ? before : after;
            const auto reach =
                static_cast<int>(std::ceil(step * std::sqrt(std::abs(each.place - nearer.place))));
            const int from =
                std::min({nearer.date.from(), nearer.date.best - reach, before.date.best, after.date.best});
            const int to =
                std::max({nearer.date.to(), nearer.date.best + reach, before.date.best, after.date.best});
            if (to - from > 2 * kTuning.vaguestYears) continue;
            borrowed.try_emplace(each.photo,
                                 PhotoDate{DateSource::Estimate,
                                           DateRange::ofYears(from, std::min(to, yearOf(std::time(nullptr)))),
                                           nearer.date.best,
                                           each.date.captureRefuted,
                                           {.neighbour = nearer.photo}});
        }
    }
    const auto middle = chronology.dates.insert(chronology.dates.end(), borrowed.begin(), borrowed.end());
    std::ranges::inplace_merge(chronology.dates, middle, {}, &std::pair<PhotoId, PhotoDate>::first);
}

}  // namespace likeness::people
