#include "core/learn/run_state.h"

#include <bit>

namespace likeness::lessons {

void RunState::apply(const crowd::Event& event, const crowd::Truth& truth) {
    if (const auto* answered = std::get_if<crowd::Answered>(&event)) return take(*answered, truth);
    std::visit([this](const auto& milestone) { take(milestone); }, event);
}

std::pair<int, int> RunState::meetingOf(crowd::Item a, crowd::Item b) const {
    const auto level =
        static_cast<int>(std::bit_width(static_cast<unsigned>(seats_[a].index ^ seats_[b].index)));
    return {level, seats_[a].index >> level};
}

void RunState::take(const crowd::Answered& event, const crowd::Truth& truth) {
    using crowd::Purpose;
    const crowd::Question& question = event.question;
    ++questions;
    round = question.round;
    if (event.answer != crowd::Answer::Unsure &&
        truth.contradicts(question, event.answer == crowd::Answer::Yes))
        ++wrongAnswers;
    const bool verdict = event.tally.verdict();
    const bool wrong = event.settled && !event.tally.isLevel() && truth.contradicts(question, verdict);
    const VoteState vote{event.tally, event.settled, wrong, event.cutShort};
    const crowd::Item winner = verdict ? question.left : question.right;
    switch (question.purpose) {
        case Purpose::LowerMatch:
        case Purpose::UpperMatch:
        case Purpose::Replay: {
            const auto [level, index] = meetingOf(question.left, question.right);
            bracket[level][index] = {event.settled ? winner : crowd::kNoItem, vote};
            break;
        }
        case Purpose::Heat:
            if (event.settled) ++memberOf(winner).count;
            break;
        case Purpose::Sweep:
            votes[question.right] = vote;
            break;
        case Purpose::Recheck:
            if (event.settled && !event.cutShort && verdict) overtake(question.left, question.right);
            break;
        default:
            break;
    }
}

void RunState::overtake(crowd::Item item, crowd::Item holder) {
    const auto place = std::ranges::find(ranking, holder);
    std::ranges::replace(ranking, item, holder);
    *place = item;
}

void RunState::take(const crowd::TournamentDrawn& event) {
    plan = event.plan;
    ranking.clear();
    bracket.assign(1, {});
    for (const crowd::Item item : event.leaves) {
        seats_[item].index = static_cast<int>(bracket[0].size());
        bracket[0].push_back({item, {}});
    }
    while (bracket.back().size() > 1) bracket.emplace_back((bracket.back().size() + 1) / 2);
}

void RunState::take(const crowd::NodeFilled& event) {
    BracketNode& node = bracket[event.level][event.index];
    node.item = event.item;
    if (event.item == crowd::kNoItem) node.vote = {};
}

void RunState::take(const crowd::WinnerTaken& event) {
    ranking.push_back(event.item);
    if (!tops.empty()) tops.back() = ranking;
}

void RunState::take(const crowd::HeatsDrawn& event) {
    rule = event.rule;
    addTier(event.heats, std::vector<int>(seats_.size()));
    for (const crowd::Item winner : event.earlierWinners) ++memberOf(winner).count;
}

void RunState::take(const crowd::HeatsDecided& event) {
    for (Tier::Group& heat : tiers.back().groups)
        for (Tier::Member& member : heat.members) member.gone = true;
    for (const crowd::Item item : event.survivors) memberOf(item).gone = false;
    if (tiers.back().groups.size() == 1) ranking = event.survivors;
}

void RunState::take(const crowd::SweepBegan& event) {
    list = event.list;
    rule = event.rule;
    bracket.clear();
    for (const crowd::Item item : list) votes[item] = {};
}

void RunState::take(const crowd::ClusterFormed& event) {
    clusters.push_back(event.members);
    tops.emplace_back();
    list.front() = crowd::kNoItem;
    std::vector<bool> leaves(votes.size());
    for (const crowd::Item item : event.members) leaves[item] = true;
    std::erase_if(list, [&](crowd::Item item) { return item != crowd::kNoItem && leaves[item]; });
}

void RunState::take(const crowd::PassBegan& event) {
    addTier({event.list}, standsFor);
    tiers.back().beginsPass = true;
}

void RunState::take(const crowd::Collapsed& event) {
    const crowd::Item kept = event.items.front();
    tiers.back().groups[seats_[kept].group].collapsed = true;
    for (auto item = event.items.begin() + 1; item != event.items.end(); ++item) {
        standsFor[kept] += standsFor[*item];
        memberOf(*item).gone = true;
    }
}

void RunState::addTier(const std::vector<crowd::Items>& groups, const std::vector<int>& counts) {
    Tier& tier = tiers.emplace_back();
    for (const crowd::Items& items : groups) {
        std::vector<Tier::Member>& members = tier.groups.emplace_back().members;
        for (const crowd::Item item : items) {
            seats_[item] = {static_cast<int>(tier.groups.size()) - 1, static_cast<int>(members.size())};
            members.push_back({item, counts[item]});
        }
    }
}

Tier::Member& RunState::memberOf(crowd::Item item) {
    return tiers.back().groups[seats_[item].group].members[seats_[item].index];
}

}  // namespace likeness::lessons
