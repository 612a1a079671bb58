#pragma once

#include <array>

#include "core/people/resemblance/bytes.h"
#include "core/people/resemblance/describer_profile.h"
#include "core/people/resemblance/face_table.h"

namespace likeness::people {

/// Each face's nearest faces by cosine: exact in a small library, and beyond that from a forest of random
/// projection trees, in O(log n) a face.
///
/// The forest was measured against hnswlib 0.6 on the 100,000 invented faces of bench_people_speed. What
/// matters is that a face's first neighbour is of its own person: the forest gives that for 88% in 1.3 s,
/// and hnswlib for 72% in 6 s (M 8, ef 16) or 84% in 14 s (M 12, ef 40).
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

    /// For each face, the largest that is all but the same picture (a copy, a burst); kNone if that is
    /// itself.
    Rows originals(const FaceTable& table, const DescriberProfile& profile) const;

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
