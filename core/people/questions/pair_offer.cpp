#include "core/people/questions/offers.h"

namespace likeness::people {
namespace {

/// A few of `faces` to show beside `shown`, confirmed ones first.
std::vector<FaceId> glimpseOf(const FamilyModel& family, const Rows& faces, Row shown) {
    Rows others = faces;
    std::erase_if(others, [&](Row row) { return row == shown || !family.canShow(row); });
    keepHighest(others, kTuning.rivalsWeighed, [&](Row row) {
        return (family.constraints.block(row) == family.constraints.block(shown) ? 2.F : 0.F) -
               family.table.poorness(row);
    });
    std::vector<FaceId> ids(others.size());
    std::ranges::transform(others, ids.begin(), [&](Row row) { return family.table[row].id; });
    return ids;
}

/// The logarithm of the ratio of two apparent ages; 0 without them.
float ageGap(const FaceTable& table, Row a, Row b) {
    return table[a].age && table[b].age ? std::abs(std::log((*table[a].age + 2) / (*table[b].age + 2))) : 0;
}

/// A child against an adult seems silly by itself, and passes on a sheet, if a sheet may show the face.
bool isBetterOnASheet(const FacePicker& picker, Row left, Row right) {
    return ageGap(picker.family.table, left, right) > kTuning.widestAgeGap && !picker.hasNamed(left);
}

/// Of good faces, two that resemble each other and are near in age are the easiest to judge.
std::optional<Offer> pairOn(const OfferContext& context, const Hypothesis& hypothesis, float meritOfAgeGap) {
    const FacePicker& picker = context.picker;
    const FamilyModel& family = picker.family;
    const bool isJoin = hypothesis.rival != kNone;
    Rows these =
        isJoin ? picker.sampleOf(family.partition.groupOf(hypothesis.these.front())) : hypothesis.these;
    Rows those = isJoin ? picker.sampleOf(hypothesis.rival) : hypothesis.those;
    // Two named people are shown by the faces that bear their names, since a yes makes them one.
    const Constraints& constraints = family.constraints;
    TwoPeople people;
    if (hypothesis.isOfTwoNamed) {
        for (Rows* side : {&these, &those})
            std::erase_if(*side, [&](Row row) { return constraints.name(row) == kNone; });
        if (these.empty() || those.empty()) return std::nullopt;
        people = {constraints.records()[constraints.name(these[0])].identity,
                  constraints.records()[constraints.name(those[0])].identity};
    }
    const auto lefts = picker.picksOf(these, those);
    if (lefts.empty()) return std::nullopt;
    FacePicker::Pick left;
    FacePicker::Pick right;
    float highest = -INFINITY;
    for (const FacePicker::Pick& b : picker.picksOf(those, these)) {
        for (const FacePicker::Pick& a : lefts) {
            const float merit = a.merit + b.merit + dot(family.whitened(a.row), family.whitened(b.row)) / 2 -
                                meritOfAgeGap * ageGap(family.table, a.row, b.row);
            if (merit <= highest || !picker.canPair(a.row, b.row)) continue;
            highest = merit;
            left = a;
            right = b;
        }
    }
    const float chance = left.recognition * right.recognition;
    const float yield = context.yieldOf(hypothesis, chance);
    if (chance < kTuning.unknownBelow || !context.isWorth(hypothesis, yield, Pair().seconds()))
        return std::nullopt;
    if (context.aim.takes<WhichQuestion>() && !people && isBetterOnASheet(picker, left.row, right.row))
        return std::nullopt;
    const SameQuestion question{
        {family.table[left.row].id, family.table[right.row].id, hypothesis.forecast.isCheck},
        glimpseOf(family, hypothesis.these, left.row),
        glimpseOf(family, hypothesis.those, right.row),
        hypothesis.forecast,
        people};
    return Offer{{question}, hypothesis.error * context.priorityOf(hypothesis) * yield};
}

}  // namespace

std::optional<Offer> offerPair(const OfferContext& context, std::span<const Hypothesis> hypotheses) {
    std::optional<Offer> best;
    for (const Hypothesis& hypothesis : hypotheses) {
        if (best && best->gain >= hypothesis.error) break;
        if (!context.isWorth(hypothesis, 1, Pair().seconds())) continue;
        std::optional<Offer> offer = pairOn(context, hypothesis, 1.F / 3);
        // Two infants may be too hard where one of them against a known face is not.
        if (!offer) offer = pairOn(context, hypothesis, 0);
        if (offer && (!best || offer->gain > best->gain)) best = std::move(offer);
    }
    return best;
}

}  // namespace likeness::people
