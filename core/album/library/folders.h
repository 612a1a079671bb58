#pragma once

#include <QStringList>

#include <filesystem>

namespace likeness::library {

class Database;

/// Where a library's photos are. It stores the paths in its first folder relative to that, and all other
/// paths as absolute ones.
struct Folders {
    QString first;
    QStringList others;
    QStringList leftOut;  ///< subfolders that are not scanned, as stored paths

    QStringList all() const { return QStringList{first} + others; }
    /// What the stored paths of one folder's files start with.
    QString prefixOf(const QString& folder) const { return folder == first ? QString() : folder + '/'; }
    /// Where a stored path is on disk.
    QString pathOf(const QString& stored) const;
    QString folderOf(const QString& stored) const;
    bool leavesOut(const QString& stored) const;
    /// The one of all() that `path` names, however it is spelt. Empty if there is none.
    QString find(const QString& path) const;
    /// Whether `path` is one of them or lies in one, and is not left out.
    bool cover(const QString& path) const;
};

/// The way from `folder` down to `path`: "." for the folder itself, and empty for a path outside it.
QString wayDown(const std::filesystem::path& folder, const std::filesystem::path& path);

/// Without dots or a last slash, and with its links left as they are.
QString absoluteFolder(const QString& path);

/// As the library last had them. It also reads a library that has not been migrated.
Folders readFolders(Database& database);
/// `openedAs` is where the first folder is now, unless it is one of the others.
Folders readFolders(Database& database, const QString& openedAs);

}  // namespace likeness::library
