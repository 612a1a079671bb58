#pragma once

#include "core/people/resemblance/face_set.h"

namespace likeness::people {

/// The faces in groups, one for each supposed person. A group keeps its index while it lives, and the index
/// of one that is gone stays empty.
class Partition {
public:
    /// What was found at the last look at a group's questions.
    struct Prospect {
        float gain = 0;  ///< of the best one
        float open = 0;  ///< about how many will be asked
    };

    Partition() = default;
    explicit Partition(int faces) : groupOf_(faces, kNone) {}
    void grow(int faces) { groupOf_.resize(faces, kNone); }

    int slots() const { return countOf(groups_); }
    /// kNone for a face that is in no group.
    int groupOf(Row row) const { return groupOf_[row]; }
    const Rows& faces(int group) const { return groups_[group].faces; }
    int size(int group) const { return countOf(groups_[group].faces); }
    /// Its sample is empty if none of the faces is described.
    const FaceSet& faceSet(int group, const FaceTable& table, const Metric& metric) const;
    Prospect& prospect(int group) { return groups_[group].prospect; }
    const Prospect& prospect(int group) const { return groups_[group].prospect; }

    /// Takes the faces out of their groups into a new one.
    int gather(const Rows& faces);
    void remove(const Rows& faces);
    /// Returns the one that lives on, the larger.
    int merge(int a, int b);
    /// To be called when a face of the group is described anew.
    void resample(int group) { groups_[group].sampled = 0; }
    /// Renumbers the groups, the largest first, without gaps.
    void compact();

    void save(ByteWriter& out) const;
    void load(ByteReader& in, int faces);

private:
    struct Group {
        Rows faces;
        Prospect prospect;
        mutable FaceSet side;
        mutable int sampled = 0;  ///< how many of the faces the side has seen
        mutable int metricVersion = 0;
    };

    std::vector<Group> groups_;
    std::vector<int> groupOf_;
};

}  // namespace likeness::people
