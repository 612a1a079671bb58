#pragma once

#include "core/album/exports/tags.h"

namespace likeness::exports {

/// A file that has been written, and waits to be moved to its place.
struct StagedFile {
    std::filesystem::path path;
    QString ending;  ///< ".jpg", or ".HEIC.xmp" for a sidecar
};

/// Makes the files of the copies, the folders and the prints: a photo with its names, date, caption and place
/// inside. Each format only says which photos it wants, and where they go.
class CopyWriter {
public:
    /// Called in the order of the photos, but not for one that is gone or unreadable.
    using Take = std::function<void(std::size_t index, const std::vector<StagedFile>& files)>;

    /// Refuses a place in the photo folders, and a library whose photos are all missing.
    CopyWriter(Job& job, const QString& out);

    const std::filesystem::path& root() const { return root_; }
    /// A hidden folder in root(), which goes with this object.
    const std::filesystem::path& staging() const { return staging_.path(); }
    /// From left to right.
    QStringList confirmedNamesIn(const library::Photo& photo) const;

    /// `keepsFormat` is as in photos::CopyOrder.
    void write(const std::vector<const library::Photo*>& photos, bool keepsFormat, const Take& take);

private:
    Job& job_;
    std::filesystem::path root_;
    Staging staging_;
    std::map<people::PhotoId, TaggedFaces> faces_;
};

/// Whether both are files with the same bytes, or links to the same place.
bool isSameFile(const std::filesystem::path& one, const std::filesystem::path& other);

}  // namespace likeness::exports
