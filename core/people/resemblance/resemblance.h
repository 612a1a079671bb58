#pragma once

#include "core/people/resemblance/metric.h"
#include "core/people/resemblance/neighbours.h"
#include "core/people/values/tuning.h"

namespace likeness::people {

/// What the pictures show, before anybody has said anything.
struct Resemblance {
    Options options;
    DescriberProfile profile;
    FaceTable table;
    Neighbours neighbours;
    Rows originals;                   ///< see Neighbours::originals()
    std::vector<int> originalPhotos;  ///< for each photo, the first of which it is a copy, or itself
    std::vector<std::array<float, 5>> placements;  ///< of each face in its photo; see Tuning::interestPrior
    Metric metric;

    /// Follows a change of the neighbours.
    void takeNeighbours();
    /// Those that it mentions, and all in the photos that it dates.
    std::vector<FaceId> facesConcernedBy(const Statement& statement) const;
    PhotoId originalOf(PhotoId photo) const;
    /// The face of which this one is a copy or a later shot in a burst; or itself.
    Row originalFace(Row row) const { return originals[row] == kNone ? row : originals[row]; }
    /// The index of the face's photo, or of the one of which that is a copy.
    int pictureOf(Row row) const { return originalPhotos[table[row].photo]; }
    bool showSamePicture(Row a, Row b) const { return pictureOf(a) == pictureOf(b); }

    Vector whitened(Row row) const { return metric.whitened(table, row); }
    /// 1 for a face that resembles no other, as a stranger's does; 0 for one with a look-alike.
    float isolation(Row row) const {
        constexpr float kBorder = 0.1F;
        const auto nearest = neighbours.of(row);
        return nearest.empty() ? 1 : ramp(metric.closeness(nearest[0].cosine), kBorder, -kBorder);
    }
};

}  // namespace likeness::people
