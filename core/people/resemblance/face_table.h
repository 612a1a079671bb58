#pragma once

#include <unordered_map>

#include "core/people/resemblance/numbers.h"
#include "core/people/values/face.h"
#include "core/people/values/tuning.h"

namespace likeness::people {

/// A face's index in the table.
using Row = int;
using Rows = std::vector<Row>;
constexpr int kNone = -1;

/// The faces and their photos under dense indices, with embeddings scaled to length 1.
class FaceTable {
public:
    struct Member {
        FaceId id = 0;
        int photo = 0;
        float size = 0;
        float score = 0;
        float prominence = 0;
        float offCentre = 0;
        bool missing = false;
        bool described = false;
        std::optional<float> age;
        float softness = 0;  ///< 0 for a sharp face, and about 1 for one with 16 pixels of real detail
    };
    struct Photo {
        std::uint64_t camera = 0;
        std::uint64_t pictureHash = 0;
        Rows faces;
        PhotoId id = 0;
        FileDates dates;
        Writings writings;
    };

    /// Returns the rows that are new or have a new embedding. The first embedding sets the dimension; one of
    /// another length, or that is not a direction, counts as none.
    Rows add(std::vector<Face> faces);

    int size() const { return countOf(members_); }
    int dimension() const { return dimension_; }
    const Member& operator[](Row row) const { return members_[row]; }
    /// All zero for a face that is not described.
    Vector vector(Row row) const {
        return {vectors_.data() + offset(row), static_cast<std::size_t>(dimension_)};
    }
    /// kNone for an unknown id.
    Row find(FaceId id) const;

    int photoCount() const { return countOf(photos_); }
    const Photo& photo(int index) const { return photos_[index]; }
    /// The photo's index; kNone for an unknown id.
    int findPhoto(PhotoId id) const;
    const Photo& photoOf(Row row) const { return photos_[members_[row].photo]; }

    /// 0 for a large, clear face, rising to about 2 for a tiny or doubtful one.
    float faintness(Row row) const;
    /// The same, but a soft face is poor too, however large it was scanned.
    float poorness(Row row) const {
        return std::max(faintness(row), kTuning.poornessOfSoft * members_[row].softness);
    }
    /// From 1 for a baby, whom nobody tells from another, to 0 for a schoolchild or a face without an age.
    float infancy(Row row) const;
    /// Its size against the largest face of its photo, up to 1.
    float relativeSize(Row row) const;
    /// Changes with the ids, embeddings and ages.
    std::uint64_t fingerprint() const;
    /// Changes with what is written beside the photos.
    std::uint64_t writingsFingerprint() const;

private:
    std::size_t offset(Row row) const { return static_cast<std::size_t>(row) * dimension_; }
    void place(Row row, Face& face, bool isNew);
    bool describe(Row row, const std::vector<float>& embedding);

    std::vector<Member> members_;
    std::vector<Photo> photos_;
    std::vector<float> vectors_;
    std::unordered_map<FaceId, Row> rows_;
    std::unordered_map<PhotoId, int> photoIndices_;
    std::size_t givenDimension_ = 0;
    int dimension_ = 0;
};

}  // namespace likeness::people
