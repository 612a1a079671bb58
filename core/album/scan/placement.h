#pragma once

#include "core/album/library/photo_store.h"

namespace likeness::library {

/// A face that a worker found, and the stored face that it is.
struct FacePlacement {
    analysis::FoundFace found;
    std::size_t analysis = 0;  ///< which photo of the file it is in
    PageBox box;
    std::optional<StoredFace> earlier = {};
};

std::vector<FacePlacement> placementsOf(const std::vector<analysis::Analysis>& analyses);
std::vector<PageBox> boxesOf(const std::vector<FacePlacement>& faces);

/// Sets `earlier` for a content that was analysed again with the boxes of `knownFaces`.
void matchKnownFaces(std::vector<FacePlacement>& faces, const StoredContent& content,
                     const std::vector<FaceId>& knownFaces);

/// A face that was detected before stays so, even if this look has missed it.
void keepScores(std::vector<FacePlacement>& faces);

/// To the one of `parts` that the face lies on, or else the nearest.
void moveToItsPart(PhotoStore& store, const std::vector<StoredPart>& parts, const StoredFace& face);

/// Makes `analyses` the content's photos on their pages, and stores the faces on them. A print that the
/// content had before keeps its id, and the faces that `faces` does not mention go to the print that they
/// lie on. `sameFrame` says that corners can be compared with the stored ones. Returns how many faces are
/// new.
int storePhotos(PhotoStore& store, const StoredContent& content,
                const std::vector<analysis::Analysis>& analyses, const std::vector<FacePlacement>& faces,
                bool sameFrame, const std::vector<StoredPart>& otherPages = {});

}  // namespace likeness::library
