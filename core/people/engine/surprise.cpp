#include "core/people/engine/surprise.h"

#include <algorithm>
#include <cmath>

#include "core/people/grouping/rivals.h"
#include "core/people/questions/face_picker.h"

namespace likeness::people {
namespace {

float surpriseOfDate(const DateRange& said, const Normal& expected, double spread) {
    if (said.isOpen()) return 0;
    // Memory is a few years off, and a random year is one of a century.
    const Normal gap = yearsOf(said) + Normal{-expected.mean, spread * expected.variance + squared(3)};
    return surpriseAt(robustDensity(gap.mean / gap.deviation()) / gap.deviation(), 1.0 / 100);
}

float surpriseOfName(const FamilyModel& family, const Naming& said) {
    const Row row = family.table.find(said.face);
    if (row == kNone || family.partition.groupOf(row) == kNone) return 0;
    const int home = family.partition.groupOf(row);
    const auto forecastOf = [&](int group) {
        return family.table[row].described ? forecastFor(family, row, group) : std::nullopt;
    };
    if (!family.constraints.isNameStated(row)) {
        const std::optional<Forecast> atHome = family.nameOf(home) == kNone ? std::nullopt : forecastOf(home);
        if (!atHome) return 0;
        const float plainOdds = family.calibration.logOdds(atHome->features) / 2 - atHome->competition;
        if (std::max(atHome->logOdds, plainOdds) < kTuning.sureOdds) return 0;
    }
    const int people = countOf(namedGroups(family));
    if (people < 2) return 0;

    const int person = family.constraints.records().find(said.person);
    const Row face = person == kNone ? kNone : family.constraints.faceOf(person);
    // A new name may be what this guest calls them, so it counts for little.
    if (face == kNone) return kTuning.sureOdds / 4;
    const int meant = family.partition.groupOf(face);
    if (meant == home) return surpriseAt(1, 1.0 / people);
    // Two groups that look alike may be one person under two names.
    const std::optional<Forecast> there = forecastOf(meant);
    return there && family.calibration.logOdds(there->features) > kTuning.sureOdds
               ? 0
               : surpriseAt(0, 1.0 / people) + kTuning.margin / 2;
}

}  // namespace

float surpriseOfIdentity(const FamilyModel& family, const Statement& answer) {
    if (const auto* said = answer.as<Naming>()) return surpriseOfName(family, *said);
    // Somebody who is in many photos is hardly nobody of interest.
    const Row row = answer.as<Ignoring>() ? family.table.find(answer.faces().front()) : kNone;
    const int group = row == kNone ? kNone : family.partition.groupOf(row);
    return group != kNone && family.partition.size(group) > kTuning.seldomSeen ? surpriseOfChoice(0) : 0;
}

float surpriseOfTime(const FamilyModel& family, const YearEstimate& estimate, const Statement& answer) {
    Rows rows;
    for (const FaceId face : answer.faces()) rows.push_back(family.table.find(face));
    if (rows.empty() || std::ranges::any_of(rows, [&](Row row) {
            return row == kNone || family.partition.groupOf(row) == kNone;
        }))
        return 0;
    if (const auto* said = answer.as<Order>())
        return said->isTie || !estimate.ages().areReal()
                   ? 0
                   : surpriseOfChoice((estimate.ageOf(rows[0]) + -estimate.ageOf(rows[1])).chanceAbove(0));
    const Normal expected = answer.as<Dating>() ? estimate.yearOf(family.pictureOf(rows[0]))
                                                : estimate.birthOf(family.partition.groupOf(rows[0]));
    return answer.date() && estimate.isTelling(expected)
               ? surpriseOfDate(*answer.date(), expected, estimate.spread())
               : 0;
}

}  // namespace likeness::people
