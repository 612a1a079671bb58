#include <unordered_map>

#include "core/people/evidence/claim_reader.h"

namespace likeness::people {
namespace {

/// Weights that differ by no more are level.
constexpr float kDraw = 1e-3F;

/// The "same" claims in force as a flow network, in which an edit cannot be cut.
class ClaimNetwork {
public:
    /// For each node reached, the claim that led to it.
    using Trail = std::unordered_map<int, int>;

    ClaimNetwork(const std::vector<Claim>& claims, const std::vector<int>& among)
        : claims_(claims), flow_(claims.size()) {
        for (const int index : among) {
            if (!claims[index].same) continue;
            around_[claims[index].a].push_back(index);
            around_[claims[index].b].push_back(index);
        }
    }

    /// A shortest path with room left, from `to` back to `from`; empty if there is none.
    Loop path(int from, int to) {
        trail_ = {{from, -1}};
        std::vector<int> queue{from};
        for (std::size_t next = 0; next < queue.size() && !reached(to); ++next) {
            const int node = queue[next];
            for (const int index : around_[node]) {
                if (room(index, node) > 1e-4F && trail_.try_emplace(across(index, node), index).second)
                    queue.push_back(across(index, node));
            }
        }
        Loop found;
        for (int node = to; reached(to) && node != from; node = across(found.back(), node))
            found.push_back(trail_[node]);
        return found;
    }

    /// The weight of a minimum cut, or infinity. Afterwards reached() tells the side of `from`.
    float cut(int from, int to) {
        float total = 0;
        for (Loop route = path(from, to); !route.empty(); route = path(from, to)) {
            float least = INFINITY;
            int node = to;
            for (const int index : route) least = std::min(least, room(index, node = across(index, node)));
            if (std::isinf(least)) return least;
            node = to;
            for (const int index : route) {
                node = across(index, node);
                flow_[index] += node == claims_[index].a ? least : -least;
            }
            total += least;
        }
        return total;
    }

    bool reached(int node) const { return trail_.contains(node); }
    void drain() { std::ranges::fill(flow_, 0.F); }

private:
    int across(int index, int node) const {
        return claims_[index].a == node ? claims_[index].b : claims_[index].a;
    }
    float room(int index, int from) const {
        const Claim& claim = claims_[index];
        if (claim.overruled) return 0;
        return claim.firm ? INFINITY : claim.weight + (from == claim.a ? -flow_[index] : flow_[index]);
    }

    const std::vector<Claim>& claims_;
    std::vector<float> flow_;
    std::unordered_map<int, std::vector<int>> around_;
    Trail trail_;
};

std::uint64_t endsOf(const Claim& claim, Sets& sets) {
    return pairKey(sets.find(claim.a), sets.find(claim.b));
}

/// Whether one of the `denials` lies between the two sets that `claim` would join.
bool isDenied(const Claim& claim, const std::vector<Claim>& claims, const std::vector<int>& denials,
              Sets& sets) {
    const std::uint64_t ends = endsOf(claim, sets);
    return std::ranges::any_of(denials, [&](int denial) { return endsOf(claims[denial], sets) == ends; });
}

/// Takes the edits latest first, and overrules each that contradicts those taken so far.
void settleEdits(std::vector<Claim>& claims, const std::vector<int>& among, Sets& sets) {
    std::vector<int> apart;
    for (auto index = among.rbegin(); index != among.rend(); ++index) {
        Claim& claim = claims[*index];
        if (!claim.firm) continue;
        if (claim.same) {
            claim.overruled = isDenied(claim, claims, apart, sets);
            if (!claim.overruled) sets.join(claim.a, claim.b);
        } else {
            claim.overruled = sets.find(claim.a) == sets.find(claim.b);
            if (!claim.overruled) apart.push_back(*index);
        }
    }
}

/// Keeps the loop that `denial` closes, unless its last word is an edit.
void keepIfOpen(Loop path, int denial, const std::vector<Claim>& claims, std::vector<Loop>& loops) {
    if (path.empty()) return;
    path.push_back(denial);
    if (!claims[std::ranges::max(path)].firm) loops.push_back(std::move(path));
}

void settleAnswers(std::vector<Claim>& claims, const std::vector<int>& among, std::vector<Loop>& loops) {
    ClaimNetwork network(claims, among);
    std::vector<int> denials;
    for (const int index : among)
        if (!claims[index].same && !claims[index].overruled) denials.push_back(index);
    std::ranges::stable_partition(denials, [&](int index) { return claims[index].firm; });

    for (const int denial : denials) {
        network.drain();
        Loop path = network.path(claims[denial].a, claims[denial].b);
        if (path.empty()) continue;
        keepIfOpen(std::move(path), denial, claims, loops);
        const float cut = network.cut(claims[denial].a, claims[denial].b);
        const auto crosses = [&](const Claim& claim) {
            return network.reached(claim.a) != network.reached(claim.b);
        };
        float against = 0;
        for (const int index : denials)
            if (!claims[index].overruled && crosses(claims[index])) against += claims[index].weight;

        if (std::isinf(cut) || (!claims[denial].firm && cut > against + kDraw)) {
            claims[denial].overruled = true;
        } else {
            for (const int index : among)
                if (claims[index].same && crosses(claims[index])) claims[index].overruled = true;
        }
    }
}

/// A cut is weighed against every denial across it, but a later cut may satisfy some of those as well. So two
/// sets are joined again where the answers cut between them outweigh the denials between them. `sets` has the
/// claims in force, and gains those that return.
void restoreNeedlessCuts(std::vector<Claim>& claims, const std::vector<int>& among, Sets& sets,
                         std::vector<Loop>& loops) {
    std::vector<int> cut;
    std::vector<int> denials;
    for (const int index : among) {
        const Claim& claim = claims[index];
        if (claim.same && claim.overruled && !claim.firm) cut.push_back(index);
        if (!claim.same && !claim.overruled) denials.push_back(index);
    }
    std::ranges::stable_sort(cut, std::greater{}, [&](int index) { return claims[index].weight; });
    for (const int index : cut) {
        const std::uint64_t ends = endsOf(claims[index], sets);
        const auto isBetween = [&](int each) { return endsOf(claims[each], sets) == ends; };
        float lead = 0;
        for (const int each : cut) lead += isBetween(each) ? claims[each].weight : 0;
        for (const int each : denials)
            if (isBetween(each)) lead -= claims[each].firm ? INFINITY : claims[each].weight;
        if (lead <= kDraw && isDenied(claims[index], claims, denials, sets)) continue;
        claims[index].overruled = false;
        for (const int denial : denials) {
            if (!isBetween(denial)) continue;
            claims[denial].overruled = true;
            if (std::ranges::count(loops, denial, [](const Loop& loop) { return loop.back(); }) == 0)
                keepIfOpen(ClaimNetwork(claims, among).path(claims[denial].a, claims[denial].b), denial,
                           claims, loops);
        }
        std::erase_if(denials, isBetween);
        sets.join(claims[index].a, claims[index].b);
    }
}

}  // namespace

std::vector<Loop> settleClaims(std::vector<Claim>& claims, Sets& sets) {
    Sets hopeful = sets;
    for (const Claim& claim : claims)
        if (claim.same) hopeful.join(claim.a, claim.b);

    // Contradictions are rare, so only the sets that hold one are worked on.
    std::unordered_map<int, int> caseOf;
    for (const Claim& claim : claims) {
        if (!claim.same && hopeful.find(claim.a) == hopeful.find(claim.b))
            caseOf.try_emplace(hopeful.find(claim.a), countOf(caseOf));
    }
    std::vector<std::vector<int>> cases(caseOf.size());
    for (int index = 0; !cases.empty() && index < countOf(claims); ++index) {
        const auto found = caseOf.find(hopeful.find(claims[index].a));
        if (found != caseOf.end() && hopeful.find(claims[index].b) == found->first)
            cases[found->second].push_back(index);
    }
    std::vector<Loop> loops;
    for (const std::vector<int>& among : cases) {
        settleEdits(claims, among, sets);
        settleAnswers(claims, among, loops);
    }
    for (const Claim& claim : claims)
        if (claim.same && !claim.overruled) sets.join(claim.a, claim.b);
    for (const std::vector<int>& among : cases) restoreNeedlessCuts(claims, among, sets, loops);
    return loops;
}

}  // namespace likeness::people
