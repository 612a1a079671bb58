#include "core/people/questions/offers.h"

namespace likeness::people {
namespace {

/// A sheet in the making. The person is shown by confirmed faces only, so a tick rests on no guess.
class Sheet {
public:
    Sheet(const FacePicker& picker, int group) : picker_(picker), family_(picker.family) {
        const Row core = family_.constraints.block(family_.anchorOf(group));
        Rows faces = picker.sampleOf(group);
        const bool hasCore = family_.constraints.isKnownBy(core);
        if (hasCore) std::erase_if(faces, [&](Row row) { return family_.constraints.block(row) != core; });
        person_ = picker.picksOf(faces);
        if (!hasCore && !person_.empty()) person_.resize(1);
        if (const int name = family_.nameOf(group); name != kNone)
            question_.name = family_.constraints.records()[name].name;
    }

    /// The face that every tick is an answer about; of no row if the person cannot be shown.
    FacePicker::Pick reference() const { return person_.empty() ? FacePicker::Pick() : person_.front(); }
    bool isFull() const { return countOf(rows_) == WhichQuestion::kMostFaces; }
    bool holds(Row row) const { return std::ranges::find(rows_, row) != rows_.end(); }
    /// A face that they have named themselves is doubted in a question of its own, which says that it checks.
    bool admits(Row row) const { return picker_.canPair(row, reference().row) && !picker_.hasNamed(row); }

    /// `doubted` may not stand for the person.
    void add(Row row, float probability, const Forecast& forecast, const Rows& doubted) {
        rows_.push_back(row);
        question_.items.push_back({family_.table[row].id, probability, forecast});
        std::erase_if(person_, [&](const auto& pick) { return std::ranges::count(doubted, pick.row) > 0; });
    }

    std::optional<Offer> finish(float gain) {
        if (rows_.empty()) return std::nullopt;
        for (const FacePicker::Pick& pick : person_)
            if (countOf(question_.person) < WhichQuestion::kMostOfPerson)
                question_.person.push_back(family_.table[pick.row].id);
        std::ranges::stable_sort(question_.items, std::greater{}, &WhichQuestion::Item::probability);
        return Offer{{std::move(question_)}, gain};
    }

private:
    const FacePicker& picker_;
    const FamilyModel& family_;
    std::vector<FacePicker::Pick> person_;
    Rows rows_;
    WhichQuestion question_;
};

/// The faces outside the person's core that nothing rules out, the nearest first.
Rows facesNear(const FacePicker& picker, int group, Row reference) {
    const FamilyModel& family = picker.family;
    const Rows& members = family.partition.faces(group);
    Rows pool = members;
    for (Row row = 0; family.budget.drains && row < family.table.size(); ++row) pool.push_back(row);
    for (const Row row : members)
        for (const Neighbours::Near& near : family.neighbours.of(row)) pool.push_back(near.row);
    sortUnique(pool);

    const Relations relations(family, members);
    std::unordered_map<int, bool> isOpen{{group, true}, {kNone, false}};
    std::erase_if(pool, [&](Row row) {
        const auto [open, isNew] = isOpen.try_emplace(family.partition.groupOf(row));
        if (const Relation relation = isNew ? relations.to(open->first) : Relation(); isNew)
            open->second = !relation.parted && !relation.areTwoNamed;
        const auto deniesPerson = [&](const Constraints::Link& link) {
            return !link.same && family.partition.groupOf(link.other) == group;
        };
        // A face that is only guessed to be somebody else may well be this person.
        return (!open->second && (family.constraints.name(row) != kNone || family.constraints.placed(row))) ||
               picker.recognition(row) == 0 ||
               family.constraints.block(row) == family.constraints.block(reference) ||
               !picker.canPair(row, reference) ||
               (open->first != group && std::ranges::any_of(family.constraints.links(row), deniesPerson));
    });
    keepHighest(pool, 4 * WhichQuestion::kMostFaces,
                [&](Row row) { return dot(family.whitened(row), family.faceSet(group).centre); });
    return pool;
}

}  // namespace

std::optional<Offer> offerSheet(const OfferContext& context, int group,
                                std::vector<const Hypothesis*> hypotheses) {
    const FacePicker& picker = context.picker;
    Sheet sheet(picker, group);
    const FacePicker::Pick reference = sheet.reference();
    if (reference.row == kNone) return std::nullopt;
    std::ranges::stable_sort(hypotheses, std::greater{}, &Hypothesis::error);
    float gain = 0;
    for (const Hypothesis* hypothesis : hypotheses) {
        if (sheet.isFull()) break;
        if (hypothesis->isOfTwoNamed || !context.isWorth(*hypothesis, 1, WhichQuestion::kSecondsForFace))
            continue;
        const bool isTurned = (hypothesis->rival != kNone && hypothesis->rival != group) ||
                              std::ranges::count(hypothesis->these, reference.row) > 0;
        const Rows& side = isTurned ? hypothesis->those : hypothesis->these;
        // A face that is on the sheet already speaks for every set that holds it.
        if (std::ranges::any_of(side, [&](Row row) { return sheet.holds(row); })) continue;
        const auto picks = picker.picksOf(side);
        const auto pick =
            std::ranges::find_if(picks, [&](const auto& each) { return sheet.admits(each.row); });
        if (pick == picks.end()) continue;
        const float yield = context.yieldOf(*hypothesis, pick->recognition * reference.recognition);
        if (!context.isWorth(*hypothesis, yield, WhichQuestion::kSecondsForFace)) continue;
        sheet.add(pick->row, hypothesis->probability, hypothesis->forecast, side);
        gain += hypothesis->error * context.priorityOf(*hypothesis) * yield;
    }
    const FamilyModel& family = picker.family;
    if (context.isWorthConfirming() && family.nameOf(group) != kNone) {
        for (const Row row : family.partition.faces(group)) {
            if (sheet.isFull()) break;
            if (family.constraints.name(row) != kNone || picker.recognition(row) < kTuning.easyFrom ||
                sheet.holds(row) || !sheet.admits(row) || picker.anyTaken({row}))
                continue;
            if (const auto forecast = forecastFor(family, row, group)) {
                sheet.add(row, sigmoid(forecast->logOdds), *forecast, {});
                gain += kTuning.confirmationGain;
            }
        }
    }
    std::optional<Offer> offer = sheet.finish(gain);
    return offer && offer->perSecond() >= context.leastPerSecond ? offer : std::nullopt;
}

std::optional<Offer> offerLookAlikes(const OfferContext& context, int group) {
    const FamilyModel& family = context.picker.family;
    Sheet sheet(context.picker, group);
    if (sheet.reference().row == kNone) return std::nullopt;
    std::vector<std::pair<Row, Forecast>> found;
    for (const Row row : facesNear(context.picker, group, sheet.reference().row))
        if (auto forecast = forecastFor(family, row, group);
            forecast && sheet.admits(row) && sigmoid(forecast->logOdds) >= kTuning.negligibleChance)
            found.emplace_back(row, std::move(*forecast));
    keepHighest(found, WhichQuestion::kMostFaces, [](const auto& each) { return each.second.logOdds; });
    for (const auto& [row, forecast] : found) sheet.add(row, sigmoid(forecast.logOdds), forecast, {});
    return sheet.finish(static_cast<float>(found.size()));
}

}  // namespace likeness::people
