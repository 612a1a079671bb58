#include "core/people/timeline/answer_record.h"

namespace likeness::people {

AnswerRecord::AnswerRecord(const TimeEvidence& evidence, const Aim& aim, std::optional<int> focus)
    : mostUnsure_(evidence.options().questions.mostUnsure) {
    const TimelineOptions::Questions& options = evidence.options().questions;
    const auto expect = [&](double chance) {
        return Tally{chance * options.chanceWeight, options.chanceWeight};
    };
    if (aim.takes<GreaterQuestion>()) tallies_[GreaterQuestion::kKind] = expect(options.knowsOrder);
    if (aim.takes<WhenQuestion>()) tallies_[WhenQuestion::kKind] = expect(options.knowsWhen);
    if (aim.takes<BornQuestion>()) tallies_[BornQuestion::kKind] = expect(options.knowsBirth);
    for (const Statement& statement : evidence.log())
        if (statement.entry.answerer == aim.answerer) take(statement.entry, evidence, focus);
}

void AnswerRecord::take(const Entry& entry, const TimeEvidence& evidence, std::optional<int> focus) {
    const std::string_view kind = entry.kind == EntryKind::Taken  ? WhenQuestion::kKind
                                  : entry.kind == EntryKind::Born ? BornQuestion::kKind
                                                                  : GreaterQuestion::kKind;
    const auto found = tallies_.find(kind);
    if (found == tallies_.end() || entry.kind == EntryKind::Caption) return;
    Tally& tally = found->second;
    const bool isUnsure =
        entry.asked && (kind == GreaterQuestion::kKind ? entry.kind == EntryKind::Tie : entry.text.empty());
    tally.asked += entry.asked ? 1 : 0;
    tally.known += entry.asked && !isUnsure ? 1 : 0;
    // An edit, too, shows that they can tell after all.
    if (!isUnsure) tally.unsureInARow = 0;
    const Row face = entry.faces.empty() ? kNone : evidence.table().find(entry.faces.front());
    if (!isUnsure || face == kNone) return;

    const Partition& partition = evidence.known().partition;
    if (!focus || partition.groupOf(face) == *focus) ++tally.unsureInARow;
    if (entry.kind == EntryKind::Born) birthUnknown_.insert(partition.groupOf(face));
    if (entry.kind == EntryKind::Taken) undatable_.insert(evidence.original(evidence.table()[face].photo));
    for (const Row other : evidence.table().photoOf(face).faces) ++unknowns_[partition.groupOf(other)];
}

double AnswerRecord::chanceOf(std::string_view kind) const {
    const auto tally = tallies_.find(kind);
    return tally == tallies_.end() || tally->second.unsureInARow >= mostUnsure_
               ? 0
               : tally->second.known / tally->second.asked;
}

int AnswerRecord::unknownsAbout(int group) const {
    const auto found = unknowns_.find(group);
    return found == unknowns_.end() ? 0 : found->second;
}

bool AnswerRecord::isTypicalAbout(int group) const {
    return unknownsAbout(group) == 0 &&
           std::ranges::all_of(tallies_, [this](const auto& each) { return chanceOf(each.first) > 0; });
}

}  // namespace likeness::people
