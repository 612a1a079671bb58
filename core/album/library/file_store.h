#pragma once

#include "core/album/library/catalog.h"
#include "core/photos/metadata.h"

namespace likeness::library {

/// A list as a column holds it, one word on each line.
inline QStringList wordsIn(const QString& column) {
    return column.split('\n', Qt::SkipEmptyParts);
}

/// The rows of files, and what their metadata says. Call what changes them inside Database::write.
class FileStore {
public:
    explicit FileStore(Database& database) : database_(database) {}

    /// The content of a file that is present.
    std::optional<PhotoId> contentAt(const QString& path) const;
    /// Whether a copy of the content waits to be read again.
    bool hasUnreadCopy(PhotoId content) const;
    bool isMarked(FaceId face) const;

    void setFile(const photos::FoundFile& file, PhotoId content, bool companion = false);
    void setSkipped(const photos::FoundFile& file, const QString& reason);
    /// Replaces the date, words and unread sidecars that the file gave before.
    void setMetadata(const QString& path, PhotoId content, const photos::Metadata& metadata);
    void setUnreadPages(const QString& path, const QStringList& reasons);
    /// Replaces the faces that the file marks. A tag's name may be empty.
    void setTags(const QString& path, PhotoId content, const std::map<FaceId, Tag>& tags);

private:
    Database& database_;
};

}  // namespace likeness::library
