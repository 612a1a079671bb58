#include "core/people/questions/offers.h"

namespace likeness::people {
namespace {

/// A sheet in the making. The person is shown by confirmed faces only, so a tick rests on no guess.
class Sheet {
public:
    Sheet(const FacePicker& picker, int group) : picker_(picker), known_(picker.known) {
        const Row core = known_.constraints.block(known_.anchorOf(group));
        Rows faces = picker.sampleOf(group);
        const bool hasCore = known_.constraints.blockSize(core) > 1 || known_.constraints.name(core) != kNone;
        if (hasCore) std::erase_if(faces, [&](Row row) { return known_.constraints.block(row) != core; });
        person_ = picker.picksOf(faces);
        if (!hasCore && !person_.empty()) person_.resize(1);
        if (const int name = known_.nameOf(group); name != kNone)
            question_.name = known_.constraints.names()[name].text;
    }

    /// The face that every tick is an answer about; of no row if the person cannot be shown.
    FacePicker::Pick reference() const { return person_.empty() ? FacePicker::Pick() : person_.front(); }
    bool isFull() const { return countOf(rows_) == WhichQuestion::kMostFaces; }
    bool holds(Row row) const { return std::ranges::find(rows_, row) != rows_.end(); }
    bool admits(Row row) const { return picker_.canPair(row, reference().row); }

    /// `doubted` may not stand for the person.
    void add(Row row, float probability, const Forecast& forecast, const Rows& doubted) {
        rows_.push_back(row);
        question_.items.push_back({known_.table[row].id, probability, forecast.text()});
        std::erase_if(person_, [&](const auto& pick) { return std::ranges::count(doubted, pick.row) > 0; });
    }

    std::optional<Offer> finish(float gain) {
        if (rows_.empty()) return std::nullopt;
        for (const FacePicker::Pick& pick : person_)
            if (countOf(question_.person) < WhichQuestion::kMostOfPerson)
                question_.person.push_back(known_.table[pick.row].id);
        std::ranges::stable_sort(question_.items, std::greater{}, &WhichQuestion::Item::probability);
        return Offer{{std::move(question_)}, gain};
    }

private:
    const FacePicker& picker_;
    const Knowledge& known_;
    std::vector<FacePicker::Pick> person_;
    Rows rows_;
    WhichQuestion question_;
};

/// The faces outside the person's core that nothing rules out, the nearest first.
Rows facesNear(const FacePicker& picker, int group, Row reference) {
    const Knowledge& known = picker.known;
    const Rows& members = known.partition.faces(group);
    Rows pool = members;
    for (Row row = 0; known.effort.exhaustive && row < known.table.size(); ++row) pool.push_back(row);
    for (const Row row : members)
        for (const Neighbours::Near& near : known.neighbours.of(row)) pool.push_back(near.row);
    sortUnique(pool);

    const Relations relations(known, members);
    std::unordered_map<int, bool> isOpen{{group, true}, {kNone, false}};
    std::erase_if(pool, [&](Row row) {
        const auto [open, isNew] = isOpen.try_emplace(known.partition.groupOf(row));
        if (isNew) open->second = !relations.to(open->first).parted;
        const auto deniesPerson = [&](const Constraints::Link& link) {
            return !link.same && known.partition.groupOf(link.other) == group;
        };
        // A face that is only guessed to be somebody else may well be this person.
        return (!open->second && (known.constraints.name(row) != kNone || known.constraints.placed(row))) ||
               picker.recognition(row) == 0 ||
               known.constraints.block(row) == known.constraints.block(reference) ||
               !picker.canPair(row, reference) ||
               (open->first != group && std::ranges::any_of(known.constraints.links(row), deniesPerson));
    });
    keepHighest(pool, 4 * WhichQuestion::kMostFaces,
                [&](Row row) { return dot(known.whitened(row), known.faceSet(group).centre); });
    return pool;
}

/// That one face is the group's person, against the other groups that it could be in.
std::optional<Forecast> forecastFor(const Knowledge& known, Row row, int group) {
    const FaceSet alone(known.table, known.metric, {row}, 1);
    const auto featuresAgainst = [&](int other) -> std::optional<Features> {
        Rows rest = known.faceSet(other).sample;
        std::erase(rest, row);
        if (rest.empty()) return std::nullopt;
        const auto size = static_cast<float>(known.partition.size(other));
        return compare(known.table, known.metric, alone,
                       FaceSet(known.table, known.metric, std::move(rest), size));
    };
    const std::optional<Features> features = featuresAgainst(group);
    if (!features) return std::nullopt;
    std::vector<Rival> rivals = rivalsOf(known, {row}, alone, 3);
    if (const int home = known.partition.groupOf(row); const auto atHome = featuresAgainst(home)) {
        const float confirmed = known.constraints.blockSize(row) > 1 ? kTuning.mostOddsByLooks : 0;
        rivals.push_back({{home}, {}, known.calibration.logOdds(*atHome) + confirmed});
    }
    const float competition = competitionOf(rivals, group);
    return Forecast{known.options.describer, *features, competition,
                    known.calibration.cautiousLogOdds(*features, competition)};
}

}  // namespace

std::optional<Offer> offerSheet(const Asking& asking, int group, std::vector<const Hypothesis*> hypotheses) {
    const FacePicker& picker = asking.picker;
    Sheet sheet(picker, group);
    const FacePicker::Pick reference = sheet.reference();
    if (reference.row == kNone) return std::nullopt;
    std::ranges::stable_sort(hypotheses, std::greater{}, &Hypothesis::error);
    float gain = 0;
    for (const Hypothesis* hypothesis : hypotheses) {
        if (sheet.isFull()) break;
        if (!asking.isWorth(*hypothesis, 1, WhichQuestion::kSecondsForFace)) continue;
        const bool isTurned = (hypothesis->rival != kNone && hypothesis->rival != group) ||
                              std::ranges::count(hypothesis->these, reference.row) > 0;
        const Rows& side = isTurned ? hypothesis->those : hypothesis->these;
        // A face that is on the sheet already speaks for every set that holds it.
        if (std::ranges::any_of(side, [&](Row row) { return sheet.holds(row); })) continue;
        const auto picks = picker.picksOf(side);
        const auto pick =
            std::ranges::find_if(picks, [&](const auto& each) { return sheet.admits(each.row); });
        if (pick == picks.end()) continue;
        const float yield = asking.yieldOf(*hypothesis, pick->recognition * reference.recognition);
        if (!asking.isWorth(*hypothesis, yield, WhichQuestion::kSecondsForFace)) continue;
        sheet.add(pick->row, hypothesis->probability, hypothesis->forecast, side);
        gain += hypothesis->error * asking.priorityOf(*hypothesis) * yield;
    }
    const Knowledge& known = picker.known;
    if (asking.isWorthConfirming() && known.nameOf(group) != kNone) {
        for (const Row row : known.partition.faces(group)) {
            if (sheet.isFull()) break;
            if (known.constraints.name(row) != kNone || picker.recognition(row) < kTuning.easyFrom ||
                sheet.holds(row) || !sheet.admits(row) || picker.anyTaken({row}))
                continue;
            if (const auto forecast = forecastFor(known, row, group)) {
                sheet.add(row, sigmoid(forecast->logOdds), *forecast, {});
                gain += kTuning.confirmationGain;
            }
        }
    }
    std::optional<Offer> offer = sheet.finish(gain);
    return offer && offer->perSecond() >= asking.leastPerSecond ? offer : std::nullopt;
}

std::optional<Offer> offerLookAlikes(const Asking& asking, int group) {
    const Knowledge& known = asking.picker.known;
    Sheet sheet(asking.picker, group);
    if (sheet.reference().row == kNone) return std::nullopt;
    std::vector<std::pair<Row, Forecast>> found;
    for (const Row row : facesNear(asking.picker, group, sheet.reference().row))
        if (auto forecast = forecastFor(known, row, group);
            forecast && sigmoid(forecast->logOdds) >= kTuning.leastLookAlike)
            found.emplace_back(row, std::move(*forecast));
    keepHighest(found, WhichQuestion::kMostFaces, [](const auto& each) { return each.second.logOdds; });
    for (const auto& [row, forecast] : found) sheet.add(row, sigmoid(forecast.logOdds), forecast, {});
    return sheet.finish(static_cast<float>(found.size()));
}

}  // namespace likeness::people
