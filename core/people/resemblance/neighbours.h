#pragma once

#include <array>

#include "core/people/resemblance/bytes.h"
#include "core/people/resemblance/face_table.h"

namespace likeness::people {

/// Each face's nearest faces by cosine: exact in a small library, and beyond that from a forest of random
/// projection trees, in O(log n) a face.
class Neighbours {
public:
    static constexpr int kEach = 8;
    struct Near {
        Row row = kNone;
        float cosine = -1;
    };

    /// Takes in new or newly described faces.
    void add(const FaceTable& table, const Rows& rows, std::uint64_t seed);

    /// The nearest first.
    std::span<const Near> of(Row row) const;

    /// For each face, the first face that is all but the same picture (a re-saved copy, a burst), or kNone.
    Rows originals(const FaceTable& table) const;

    void save(ByteWriter& out) const { out.put(lists_); }
    void load(ByteReader& in) { in.get(lists_); }

private:
    /// A leaf holds faces. An inner node cuts across the line between two faces.
    struct Node {
        Rows faces;
        Row from = kNone;
        Row to = kNone;
        float cut = 0;
        int children = kNone;
    };
    using Tree = std::vector<Node>;

    void meet(const FaceTable& table, Row a, Row b);
    void offer(Row to, Near near);
    static int leafFor(const Tree& tree, const FaceTable& table, Row row);
    static void split(Tree& tree, int node, const FaceTable& table, std::uint64_t seed);
    void plant(const FaceTable& table, const std::vector<bool>& isNew, std::uint64_t seed);

    std::vector<std::array<Near, kEach>> lists_;
    std::vector<Tree> forest_;
};

}  // namespace likeness::people
