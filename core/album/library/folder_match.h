#pragma once

#include <QHash>
#include <QVariant>

#include <optional>

#include "core/album/library/folders.h"
#include "core/photos/walk.h"

/// The evidence that a folder on disk is one that a library knows. None of it is written into the folder.
namespace likeness::library {

/// How many of a sample.
struct Share {
    int count = 0;
    int of = 0;

    bool reaches(double share) const { return count > 0 && count >= share * of; }
};

/// A folder on disk. It lists and hashes its files only when asked, and once.
class FolderOnDisk {
public:
    explicit FolderOnDisk(const QString& path) : path_(absoluteFolder(path)) {}

    const QString& path() const { return path_; }
    /// Smallest first. None where the folder is absent or cannot be read.
    const std::vector<photos::FoundFile>& files();
    QByteArray hashOf(const photos::FoundFile& file);

private:
    QString path_;
    std::optional<std::vector<photos::FoundFile>> files_;
    QHash<QString, QByteArray> hashes_;
};

/// One folder as a library remembers it, by a sample of its photos.
class KnownFolder {
public:
    KnownFolder(Database& database, const Folders& folders, const QString& folder);

    bool hasPhotos() const { return !sample_.empty(); }
    /// Whether `path` was made at the same instant, which a rename keeps and a copy does not. Nothing where
    /// the file system or the library cannot tell.
    std::optional<bool> wasMadeWith(const QString& path) const;
    /// Its photos that lie under their own names in `path`: with any content, or with their own size.
    Share namesIn(const QString& path) const { return filesIn(path, false); }
    Share filesIn(const QString& path, bool sameSize = true) const;
    /// Its photos that are anywhere in the folder, by content.
    Share photosIn(FolderOnDisk& folder) const;
    /// Its photos that another library has found in its own folders.
    Share photosIn(Database& library) const;

private:
    struct Sampled {
        QString path;  ///< within the folder
        qint64 bytes = 0;
        QByteArray hash;
    };

    std::vector<Sampled> sample_;
    QVariant made_;
};

/// The folder's photos that the library has ever seen, by content.
Share knownPhotosOf(FolderOnDisk& folder, Database& database);

/// Records what KnownFolder::wasMadeWith() compares.
void noteWhenMade(Database& database, const QString& folder);

}  // namespace likeness::library
