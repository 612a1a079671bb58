#pragma once

#include <unordered_set>

#include "core/people/evidence/statement.h"
#include "core/people/timeline/drag.h"
#include "core/people/timeline/graph.h"

namespace likeness::people {

/// One statement about the order of two photos.
struct Comparison {
    enum class Kind {
        Answer,
        Tie,     ///< "can't tell": it confirms no order, and says nothing about a date
        Edit,    ///< by a drag
        Passed,  ///< a drag went past the photo: it overrules what stood in the way, and confirms nothing
    };
    Kind kind = Kind::Answer;
    Row olderFace = kNone;
    Row newerFace = kNone;
    Arrow arrow;  ///< between nodes of StatedOrder
    std::size_t position = 0;
    int moved = kNone;  ///< by a drag: the node that was dragged, if that is known
    bool isOverruled = false;

    bool isByDrag() const { return kind == Kind::Edit || kind == Kind::Passed; }
    bool holds() const { return !isOverruled && kind != Kind::Tie; }
    bool confirms() const { return holds() && kind != Kind::Passed; }
};

/// What the log says about the order of photos, whoever is in them. A photo that it mentions is a node,
/// together with its copies.
struct StatedOrder {
    struct Node {
        int photo = 0;
        int answers = 0;
        std::optional<std::size_t> lastOrdered = {};  ///< the position of the last statement that is no tie
        bool wasDragged = false;
    };

    StatedOrder() = default;
    /// `originals` has, for each photo, the one of which it is a copy, or itself.
    StatedOrder(const FaceTable& table, const std::vector<int>& originals, std::span<const Statement> log);

    bool wasAsked(int node, int other) const { return asked.contains(pairKey(node, other)); }

    std::vector<int> nodeOf;  ///< by original photo; kNone for one that the log does not mention
    std::vector<Node> nodes;
    std::vector<Comparison> comparisons;              ///< in the order of the log
    std::vector<std::pair<Drag, std::size_t>> drags;  ///< each with its position
    std::unordered_set<std::uint64_t> asked;
};

}  // namespace likeness::people
