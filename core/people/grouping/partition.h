#pragma once

#include "core/people/resemblance/face_set.h"

namespace likeness::people {

/// The faces in groups, one for each supposed person. A group keeps its index while it lives, and the index
/// of one that is gone stays empty.
class Partition {
public:
    /// The expected errors at the group's last appraisal, in faces. They guide the search for questions.
    struct Uncertainty {
        float largest = 0;  ///< of any one hypothesis
        float within = 0;   ///< of all the cuts
        float withRival = 0;
        Row rival = kNone;  ///< a face of the group that it most likely belongs to
        float pairs = 0;    ///< about how many questions of that kind would settle it
    };

    Partition() = default;
    explicit Partition(int faces) : groupOf_(faces, kNone) {}
    void grow(int faces) { groupOf_.resize(faces, kNone); }

    int slots() const { return countOf(groups_); }
    /// kNone for a face that is in no group.
    int groupOf(Row row) const { return groupOf_[row]; }
    /// Each once, in order.
    std::vector<int> groupsWith(const Rows& rows) const;
    const Rows& faces(int group) const { return groups_[group].faces; }
    int size(int group) const { return countOf(groups_[group].faces); }
    /// Changes with the group's faces, and is never that of another group.
    int revision(int group) const { return groups_[group].revision; }
    /// Its sample is empty if none of the faces is described.
    const FaceSet& faceSet(int group, const FaceTable& table, const Metric& metric) const;
    Uncertainty& uncertainty(int group) { return groups_[group].uncertainty; }
    const Uncertainty& uncertainty(int group) const { return groups_[group].uncertainty; }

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
        Uncertainty uncertainty;
        int revision = 0;
        mutable FaceSet set;
        mutable int sampled = 0;  ///< how many of the faces the set has seen
        mutable int metricVersion = 0;
    };

    std::vector<Group> groups_;
    std::vector<int> groupOf_;
    int revisions_ = 0;
};

}  // namespace likeness::people
