#pragma once

#include "tests/core/people/sitting.h"

namespace likeness::people {

/// Embeddings drawn by chance with about the geometry of the face model's: all lie in one cap of the sphere,
/// everybody ages along one shared direction, and each drifts along one of their own.
struct Invention {
    std::vector<int> sizes;  ///< each person's number of faces
    double drift = 0.1;      ///< how far a lifetime takes a face; at 0.3 childhood and old age look unrelated
    double noise = 0.17;
    int dimension = 128;
    std::uint64_t seed = 1;
};

/// One face a photo, and no dates. Face `i` has id `i` and photo `i`, from 1, person by person and oldest
/// first.
LabelledAlbum invent(const Invention& invention);

/// The person who has this face. Throws std::out_of_range if nobody has.
const Person& personWith(const Result& result, FaceId face);
inline Person person(Sitting& sitting, FaceId face) {
    return personWith(*sitting.engine.result(), face);
}
inline DateRange yearRange(int year) {
    return DateRange::ofYears(year, year);
}
std::vector<FaceId> facesOf(const Person& person);
std::set<FaceId> confirmedFaces(const Result& result);
bool together(Sitting& sitting, FaceId a, FaceId b);

/// Makes the faces of person `twin` look like those of the first.
void makeAlike(LabelledAlbum& album, int twin);

}  // namespace likeness::people
