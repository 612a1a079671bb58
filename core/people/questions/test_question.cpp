#include "core/people/questions/offers.h"

namespace likeness::people {
namespace {

constexpr int kFacesEach = 5;

/// Faces that almost anybody would judge rightly, the most typical first.
Rows easyFacesOf(const FacePicker& picker, int group) {
    Rows easy;
    for (const FacePicker::Pick& pick : picker.picksOf(picker.known.faceSet(group).sample))
        if (picker.known.reliability.ofNewcomer().recognition(picker.known, pick.row) >= kTuning.easyFrom)
            easy.push_back(pick.row);
    return easy;
}

/// The faces whose answer against `person` is sure by looks: some of their own, and as many of other people.
std::vector<WhichQuestion::Item> sureItemsFor(const FacePicker& picker, Row person, const Rows& own) {
    const Knowledge& known = picker.known;
    const FaceSet reference(known.table, known.metric, {person}, 1);
    std::vector<WhichQuestion::Item> items;
    const auto tryFace = [&](Row row, float sign) {
        const Features features =
            compare(known.table, known.metric, FaceSet(known.table, known.metric, {row}, 1), reference);
        const float odds = known.calibration.logOdds(features);
        if (sign * odds < (sign > 0 ? 1 : 2) * kTuning.sureOdds || !picker.canPair(row, person)) return;
        // Marked as a check, it tests the answerer and teaches nothing about resemblance. One half leaves
        // nothing ticked beforehand.
        const Forecast forecast{known.options.describer,        features, 0,
                                sign * kTuning.mostOddsByLooks, 0,        true};
        items.push_back({known.table[row].id, 0.5F, forecast.text()});
    };
    for (const Row row : own)
        if (countOf(items) < kFacesEach) tryFace(row, 1);
    const std::size_t wanted = 2 * items.size();
    for (const int group : known.largestGroups) {
        if (items.size() == wanted) break;
        if (group == known.partition.groupOf(person)) continue;
        if (const Rows easy = easyFacesOf(picker, group); !easy.empty()) tryFace(easy.front(), -1);
    }
    return items;
}

}  // namespace

std::optional<Question> testQuestion(const FacePicker& picker, const Aim& aim) {
    const Knowledge& known = picker.known;
    if (!known.options.trustEmbeddings || !(aim.takes<WhichQuestion>() || aim.takes<SameQuestion>()))
        return std::nullopt;
    const std::uint64_t dice = hashed(hashed(known.options.seed, std::hash<std::string>{}(aim.answerer)),
                                      picker.answerer.comparisons());
    const auto byDice = [&](std::int64_t value) { return hashed(dice, value); };
    std::vector<int> groups = known.largestGroups;
    std::erase_if(groups, [&](int group) { return known.partition.size(group) < 3; });
    std::ranges::sort(groups, {}, byDice);
    for (const int group : groups) {
        const Rows easy = easyFacesOf(picker, group);
        if (easy.empty()) continue;
        WhichQuestion sheet{{known.table[easy.front()].id}, {}, sureItemsFor(picker, easy.front(), easy)};
        if (countOf(sheet.items) < 4) continue;
        std::ranges::sort(sheet.items, {}, [&](const auto& item) { return byDice(item.face); });
        if (aim.takes<WhichQuestion>()) return Question{sheet, sheet.seconds()};
        const SameQuestion pair{{sheet.items[0].face, sheet.person[0]}, {}, {}, sheet.items[0].forecast};
        return Question{pair, pair.seconds()};
    }
    return std::nullopt;
}

}  // namespace likeness::people
