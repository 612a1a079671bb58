#pragma once

#include "core/album/library/folders.h"
#include "core/album/library/merge_rows.h"
#include "core/album/library/photo_store.h"

namespace likeness::library {

/// Pairs their photos and faces with ours, and copies those that have no partner. Each call takes their id
/// and gives ours, or 0.
class PhotoMerger {
public:
    PhotoMerger(const Merger& merger, const Folders& ourFolders);

    /// All but those that their library leaves out, which come only if an answer needs them.
    void bringShownPhotos();

    PhotoId findPhoto(PhotoId id) { return photoFor(id, IfUnknown::Skip); }
    FaceId findFace(FaceId id) { return faceFor(id, IfUnknown::Skip); }
    PhotoId bringPhoto(PhotoId id) { return photoFor(id, IfUnknown::Copy); }
    FaceId bringFace(FaceId id) { return faceFor(id, IfUnknown::Copy); }

    /// Gives their drawn faces that were copied the step that draws them here.
    void setDrawnIn(FaceId theirFace, qint64 ourStep);

private:
    enum class IfUnknown { Skip, Copy };

    PhotoId photoFor(PhotoId id, IfUnknown ifUnknown);
    FaceId faceFor(FaceId id, IfUnknown ifUnknown);
    PhotoId partnerOf(const Row& content);
    void pairContents(const Row& content, PhotoId ours, bool isNew);
    void takeLayout(const StoredContent& theirs, PhotoId ours);
    FaceId partnerOf(const StoredFace& face, const StoredContent& ours, bool samePicture);
    FaceId copyFace(FaceId id, PhotoId ourPhoto);
    void pairFaces(FaceId theirs, FaceId ours);
    void copyFiles(const StoredContent& theirs, PhotoId ours, bool isNew);
    /// Empty for a file that our folders do not cover.
    QString ourPathOf(const QString& theirPath) const;

    const Merger& merger_;
    Folders ourFolders_;
    Folders theirFolders_;
    QHash<QString, QString> realFolders_;
    PhotoStore ourStore_;
    PhotoStore theirStore_;
    IdMap earlierPhotos_;
    IdMap earlierFaces_;
    IdMap photos_;
    IdMap faces_;
    IdMap placesOfUnpaired_;  ///< for a face that only they found: our photo that it lies in
    IdMap copiedFaces_;
};

}  // namespace likeness::library
