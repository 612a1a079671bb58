#include "core/people/questions/offers.h"

namespace likeness::people {
namespace {

/// A few of `faces` to show beside `shown`, confirmed ones first.
std::vector<FaceId> glimpseOf(const Knowledge& known, const Rows& faces, Row shown) {
    constexpr int kGlimpse = 5;
    Rows others = faces;
    std::erase_if(others, [&](Row row) { return row == shown || !known.canShow(row); });
    keepHighest(others, kGlimpse, [&](Row row) {
        return (known.constraints.block(row) == known.constraints.block(shown) ? 2.F : 0.F) -
               known.table.poorness(row);
    });
    std::vector<FaceId> ids(others.size());
    std::ranges::transform(others, ids.begin(), [&](Row row) { return known.table[row].id; });
    return ids;
}

/// The logarithm of the ratio of two apparent ages; 0 without them.
float ageGap(const FaceTable& table, Row a, Row b) {
    return table[a].age && table[b].age ? std::abs(std::log((*table[a].age + 2) / (*table[b].age + 2))) : 0;
}

/// Some pairs seem silly by themselves, and pass on a sheet: a child against an adult, or a face that has
/// just been named against its own person.
bool isBetterOnASheet(const Knowledge& known, const Hypothesis& hypothesis, Row left, Row right) {
    return ageGap(known.table, left, right) > kTuning.widestAgeGap ||
           (hypothesis.forecast.isCheck && hypothesis.these.size() == 1 &&
            known.constraints.namingWeight(left) > 0);
}

/// Of good faces, two that resemble each other and are near in age are the easiest to judge.
std::optional<Offer> pairOn(const Asking& asking, const Hypothesis& hypothesis, float meritOfAgeGap) {
    const FacePicker& picker = asking.picker;
    const Knowledge& known = picker.known;
    const bool isJoin = hypothesis.rival != kNone;
    const Rows these =
        isJoin ? picker.sampleOf(known.partition.groupOf(hypothesis.these.front())) : hypothesis.these;
    const Rows those = isJoin ? picker.sampleOf(hypothesis.rival) : hypothesis.those;
    const auto lefts = picker.picksOf(these, those);
    if (lefts.empty()) return std::nullopt;
    FacePicker::Pick left;
    FacePicker::Pick right;
    float highest = -INFINITY;
    for (const FacePicker::Pick& b : picker.picksOf(those, these)) {
        for (const FacePicker::Pick& a : lefts) {
            const float merit = a.merit + b.merit + dot(known.whitened(a.row), known.whitened(b.row)) / 2 -
                                meritOfAgeGap * ageGap(known.table, a.row, b.row);
            if (merit <= highest || !picker.canPair(a.row, b.row)) continue;
            highest = merit;
            left = a;
            right = b;
        }
    }
    const float chance = left.recognition * right.recognition;
    const float yield = asking.yieldOf(hypothesis, chance);
    if (chance < kTuning.unknownBelow || !asking.isWorth(hypothesis, yield, Pair().seconds()))
        return std::nullopt;
    if (asking.takesSheets && isBetterOnASheet(known, hypothesis, left.row, right.row)) return std::nullopt;
    const SameQuestion question{
        {known.table[left.row].id, known.table[right.row].id, hypothesis.forecast.isCheck},
        glimpseOf(known, hypothesis.these, left.row),
        glimpseOf(known, hypothesis.those, right.row),
        hypothesis.forecast.text()};
    return Offer{{question}, hypothesis.error * asking.priorityOf(hypothesis) * yield};
}

}  // namespace

std::optional<Offer> offerPair(const Asking& asking, std::span<const Hypothesis> hypotheses) {
    std::optional<Offer> best;
    for (const Hypothesis& hypothesis : hypotheses) {
        if (best && best->gain >= hypothesis.error) break;
        if (!asking.isWorth(hypothesis, 1, Pair().seconds())) continue;
        std::optional<Offer> offer = pairOn(asking, hypothesis, kTuning.meritOfAgeGap);
        // Two infants may be too hard where one of them against a known face is not.
        if (!offer) offer = pairOn(asking, hypothesis, 0);
        if (offer && (!best || offer->gain > best->gain)) best = std::move(offer);
    }
    return best;
}

}  // namespace likeness::people
