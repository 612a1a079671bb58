#include "core/people/timeline/stated_order.h"

namespace likeness::people {

StatedOrder::StatedOrder(const FaceTable& table, const std::vector<int>& originals,
                         std::span<const Statement> log)
    : nodeOf(table.photoCount(), kNone) {
    using Kind = Comparison::Kind;
    const auto nodeFor = [&](Row face) {
        const int photo = originals[table[face].photo];
        if (nodeOf[photo] == kNone) {
            nodeOf[photo] = countOf(nodes);
            nodes.push_back({photo});
        }
        return nodeOf[photo];
    };
    int dragged = kNone;
    const auto compare = [&](Kind kind, FaceId olderId, FaceId newerId, std::size_t position) {
        const Row older = table.find(olderId);
        const Row newer = table.find(newerId);
        if (older == kNone || newer == kNone) return;
        const Arrow arrow{nodeFor(older), nodeFor(newer)};
        if (arrow.older == arrow.newer) return;
        comparisons.push_back({kind, older, newer, arrow, position});
        const bool isAnswer = !comparisons.back().isByDrag();
        if (isAnswer) asked.insert(pairKey(arrow.older, arrow.newer));
        for (const int node : {arrow.older, arrow.newer}) {
            if (isAnswer) ++nodes[node].answers;
            if (!isAnswer && node == dragged) comparisons.back().moved = node;
            if (kind != Kind::Tie) nodes[node].lastOrdered = position;
        }
    };

    for (const Statement& statement : log) {
        const Entry& entry = statement.entry;
        if (std::optional<Drag> drag = Drag::in(entry)) {
            const Row moved = table.find(drag->moved());
            if (moved == kNone) continue;
            dragged = nodeFor(moved);
            nodes[dragged].wasDragged = true;
            for (const FaceId passed : drag->passed())
                compare(Kind::Passed, drag->movedLater() ? passed : drag->moved(),
                        drag->movedLater() ? drag->moved() : passed, statement.position);
            drags.emplace_back(std::move(*drag), statement.position);
        }
        const Kind kind = entry.kind == EntryKind::Tie     ? Kind::Tie
                          : entry.kind == EntryKind::Order ? Kind::Edit
                                                           : Kind::Answer;
        for (const FaceId older : entry.others)
            for (const FaceId newer : entry.faces) compare(kind, older, newer, statement.position);
    }
}

}  // namespace likeness::people
