#pragma once

#include "core/people/grouping/family_model.h"
#include "core/people/grouping/rivals.h"

namespace likeness::people {

/// A group seen through a sample of its faces: bit i of a mask is `faces[i]`.
///
/// The sample has every face of a small group. Of a large one it has the faces last asked about, the least
/// typical ones and an even spread of the rest. Copies are left to their originals.
struct GroupSample {
    using Mask = std::uint64_t;
    static constexpr int kMostFaces = 64;

    /// `wanted` are in the sample if they are described.
    GroupSample(const FamilyModel& family, int group, const Rows& wanted = {});

    Mask all() const { return faces.size() == kMostFaces ? ~Mask{0} : (Mask{1} << faces.size()) - 1; }
    Rows rowsOf(Mask mask) const;
    float weightOf(Mask mask) const;
    /// The bit of the face itself, or else of the one most like it.
    Mask nearest(const FaceTable& table, Row row) const;

    /// Every cluster that average linkage forms on the way up, the single faces first. It never joins a face
    /// of `these` with one of `those`, so with both given it ends at two clusters.
    std::vector<Mask> clusters(const FamilyModel& family, Mask these = 0, Mask those = 0) const;

    Rows faces;
    std::vector<float> weights;  ///< how many faces of the group each stands for
    bool isWhole = true;
};

/// The faces that go with `a` when the group that it shares with `b` is cut between them.
Rows facesSidingWith(const FamilyModel& family, Row a, Row b);

/// The places where a group might be two people, and what holds it together there.
class Seams {
public:
    using Mask = GroupSample::Mask;

    Seams(const FamilyModel& family, int group);

    /// The answers between the two sides of a cut.
    Relation across(Mask cut) const;
    /// Whether an edit listed faces of both sides as one person.
    bool isKeptAcross(Mask cut) const;

    GroupSample sample;
    std::vector<Mask> cuts;  ///< each as its lighter side

private:
    void collectAnswers(const FamilyModel& family, int group);

    std::vector<Mask> blocks_;
    std::vector<Mask> kept_;
    std::vector<std::pair<Mask, Constraints::Link>> answers_;
    std::vector<std::pair<Mask, float>> namings_;
};

}  // namespace likeness::people
