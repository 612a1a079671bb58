#include "core/album/session/family_circles.h"

#include <queue>
#include <set>

namespace likeness::album {

MemberIds circleAround(const Family& family, MemberId centre, int most) {
    constexpr int kStepToPartner = 1;
    constexpr int kStepOfDescent = 2;
    constexpr int kStepAside = 5;  // from somebody who married in, or down to whom we came, to their parents
    struct Reach {
        int distance;
        int order;
        MemberId member;
        bool isAncestor;  ///< or the centre
        auto operator<=>(const Reach&) const = default;
    };
    std::priority_queue<Reach, std::vector<Reach>, std::greater<>> open;
    int count = 0;
    open.push({0, count++, centre, true});
    MemberIds circle;
    std::set<MemberId> seen;
    while (!open.empty() && std::ssize(circle) < most) {
        const Reach at = open.top();
        open.pop();
        if (!seen.insert(at.member).second) continue;
        circle.push_back(at.member);
        for (const MemberId each : family.parentsOf(at.member))
            open.push(
                {at.distance + (at.isAncestor ? kStepOfDescent : kStepAside), count++, each, at.isAncestor});
        for (const MemberId each : family.partnersOf(at.member))
            open.push({at.distance + (at.member == centre ? kStepToPartner : kStepOfDescent), count++, each,
                       false});
        for (const MemberId each : family.childrenOf(at.member))
            open.push({at.distance + kStepOfDescent, count++, each, false});
    }
    return circle;
}

MemberIds linkingUp(const Family& family, const MemberIds& members, int mostSteps) {
    // A search spreads from all of them at once. Where two fronts meet, the ways back link their sources.
    struct Reached {
        MemberId source;
        MemberId from;
        int steps;
    };
    std::map<MemberId, Reached> reached;
    for (const MemberId each : members) reached.try_emplace(each, Reached{each, each, 0});
    std::set<MemberId> linked;
    const auto keepWayTo = [&](MemberId end) {
        while (linked.insert(end).second) end = reached.at(end).from;
    };
    std::map<std::pair<MemberId, MemberId>, int> shortest;
    MemberIds open = members;
    for (std::size_t next = 0; next < open.size(); ++next) {
        const MemberId at = open[next];
        const Reached here = reached.at(at);
        for (const MemberIds& relatives :
             {family.parentsOf(at), family.partnersOf(at), family.childrenOf(at)})
            for (const MemberId each : relatives) {
                const auto there = reached.find(each);
                if (there == reached.end()) {
                    if (2 * (here.steps + 1) > mostSteps) continue;
                    reached[open.emplace_back(each)] = {here.source, at, here.steps + 1};
                    continue;
                }
                const int steps = here.steps + 1 + there->second.steps;
                if (there->second.source == here.source || steps > mostSteps ||
                    !shortest.try_emplace(std::minmax(here.source, there->second.source), steps).second)
                    continue;
                keepWayTo(at);
                keepWayTo(each);
            }
    }
    // Two partners are also linked through each child of theirs, which is no reason to draw that child.
    const std::set<MemberId> wanted(members.begin(), members.end());
    const auto isDrawn = [&](MemberId each) { return linked.contains(each); };
    std::erase_if(open, [&](MemberId each) {
        return !isDrawn(each) ||
               (!wanted.contains(each) && std::ranges::none_of(family.childrenOf(each), isDrawn) &&
                std::ranges::none_of(family.partnersOf(each), isDrawn));
    });
    linked = {open.begin(), open.end()};
    for (const MemberId child : MemberIds(open))
        if (const MemberIds parents = family.parentsOf(child); std::ranges::any_of(parents, isDrawn))
            for (const MemberId parent : parents)
                if (linked.insert(parent).second) open.push_back(parent);
    return open;
}

}  // namespace likeness::album
