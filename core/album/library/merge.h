#pragma once

#include <QByteArray>

#include <optional>

#include "core/album/library/catalog.h"
#include "core/album/library/folders.h"

namespace likeness::library {

/// Brings another library's photos, faces and answers into ours, except those that it has already. The other
/// one may be of an older format, and is only read. Call it inside Database::write, while no scan runs.
void mergeLibrary(Database& ours, const Folders& folders, Database& theirs);

/// Whether mergeLibrary() could bring anything. It is quick.
bool hasChangedSinceMerge(Database& ours, Database& theirs);

/// Whether one was copied from the other, or both from a third.
bool haveCommonOrigin(Database& one, Database& other);

struct MergedFace {
    FaceId id = 0;
    QByteArray firstBox;  ///< in the other library; see Face::firstBox
};

/// Our face for one that a merged library knows by `faceThere`, as a letter written from there does.
std::optional<MergedFace> findMergedFace(Database& ours, const QString& libraryId, FaceId faceThere);

}  // namespace likeness::library
