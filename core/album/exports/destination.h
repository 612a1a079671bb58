#pragma once

#include <QLockFile>

#include <filesystem>
#include <functional>
#include <set>

#include "core/album/library/catalog.h"

class QIODevice;

// Where an export may write, and what it may replace.
namespace likeness::exports {

/// The library's folders, with those that the scan reached through a link.
class PhotoFolders {
public:
    explicit PhotoFolders(const library::Catalog& catalog);

    /// Throws io::Failure if `path` is in one of them, or leads through one.
    void requireOutside(const QString& path) const;

private:
    bool hold(const QString& path) const;
    bool holdReal(std::filesystem::path path) const;

    std::set<std::filesystem::path> folders_;
};

/// The file in the user's data folder that remembers the export at `path`.
QString recordOfExport(const QString& path);
/// Notes a digest of a file or folder that an export has written.
void rememberExport(const QString& path);
bool isUnchangedExport(const QString& path);

/// Writes a file outside the photo folders. Throws io::Failure unless it is absent, empty or an unchanged
/// export. With `userInsists` any other file is replaced too, but never a library, a photo or a sidecar.
void saveExport(const PhotoFolders& photoFolders, const QString& path, bool userInsists,
                const std::function<void(QIODevice&)>& write);

/// A hidden folder in which files are written before they are moved to their place. It goes with this object,
/// or after a kill with the next one. Throws io::Failure where another export is using it.
class Staging {
public:
    explicit Staging(const std::filesystem::path& parent);
    ~Staging();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    QLockFile lock_;
};

}  // namespace likeness::exports
