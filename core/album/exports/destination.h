#pragma once

#include <QLockFile>

#include <filesystem>
#include <set>

#include "core/album/library/catalog.h"

// Where an export may write, and what it may replace.
namespace likeness::exports {

/// The library's folders, with those that the scan reached through a link.
class PhotoFolders {
public:
    explicit PhotoFolders(const library::Catalog& catalog);

    /// Whether `path` is in one of them, or leads through one.
    bool hold(const QString& path) const;

private:
    bool holdReal(std::filesystem::path path) const;

    std::set<std::filesystem::path> folders_;
};

/// Notes a digest of a file or folder that an export has written.
void rememberExport(const QString& path);
bool isUnchangedExport(const QString& path);

/// Throws io::Failure unless the file is absent, empty or an unchanged export. With `userInsists` any other
/// file passes too, but never a library, a photo or a sidecar.
void requireReplaceable(const QString& path, bool userInsists);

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
