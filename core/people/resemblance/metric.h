#pragma once

#include "core/people/resemblance/bytes.h"
#include "core/people/resemblance/describer_profile.h"
#include "core/people/resemblance/face_table.h"

namespace likeness::people {

/// The library's own measure of resemblance: the cosine after taking out what is usual at a face's age,
/// centring, and whitening by how one person's faces vary. Until answers show that, it is taken to be like
/// the variation of the whole library.
class Metric {
public:
    /// Measures the library. Follow it with learn().
    void survey(const FaceTable& table, const DescriberProfile& profile);
    /// Each of `people` is faces known to be one person.
    void learn(const FaceTable& table, const std::vector<Rows>& people);

    /// The face in the learned space, of length 1. Valid until the table or the metric changes.
    Vector whitened(const FaceTable& table, Row row) const;
    /// Drops the cached faces, after embeddings have changed.
    void forget(const FaceTable& table, const Rows& rows);

    /// The plain cosine's distance from the describer's own threshold: 0 there, 1 for identical faces.
    float closeness(float cosine) const { return 1 - (1 - cosine) / facts_.threshold; }
    /// 0 for a face around which that threshold cuts the library into cliques, as among adults; 1 where it
    /// chains face to face, as among children, so that it cannot be relied on.
    float crowding(Vector face) const;
    /// 0 for a library of one or two people, whose mean face is no neutral centre; 1 from half a dozen.
    float variety() const { return facts_.variety; }
    /// How many faces the library had at the survey.
    int surveyed() const { return facts_.surveyed; }
    /// Changes whenever whitened() does.
    int version() const { return version_; }

    void save(ByteWriter& out) const;
    void load(ByteReader& in);

private:
    struct Facts {
        float threshold = 1;
        float usualTransitivity = 1;
        float transitivityConstant = 1;
        float clearTransitivity = 1;
        float crowdedTransitivity = 0;
        float mostCrowding = 0;
        std::array<float, 4> usualAgeTerms{};
        float variety = 0;
        int surveyed = 0;
    };

    void fitAges(const FaceTable& table, const Rows& sample);
    /// The face less what is usual at its age.
    std::vector<float> ageless(const FaceTable& table, Row row) const;

    Facts facts_;
    std::vector<float> transitivitySlopes_;
    std::vector<float> ageSlopes_;  ///< how looks follow each of the age terms
    std::vector<float> mean_;
    std::vector<float> spread_;     ///< the library's covariance, shrunk
    std::vector<float> whitening_;  ///< lower triangular, row by row
    int version_ = 1;
    mutable std::vector<std::vector<float>> whitened_;
    mutable std::vector<int> whitenedVersion_;
};

}  // namespace likeness::people
