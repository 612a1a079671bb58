#include "core/album/library/folders.h"

#include <QDir>

#include "core/album/library/database.h"
#include "core/common/io/file_names.h"

namespace likeness::library {

QString Folders::pathOf(const QString& stored) const {
    return stored.startsWith('/') ? stored : first + '/' + stored;
}

QString Folders::folderOf(const QString& stored) const {
    for (const QString& folder : others)
        if (stored.startsWith(folder + '/')) return folder;
    return first;
}

bool Folders::leavesOut(const QString& stored) const {
    return std::ranges::any_of(
        leftOut, [&](const QString& folder) { return stored == folder || stored.startsWith(folder + '/'); });
}

QString Folders::find(const QString& path) const {
    const std::filesystem::path wanted = io::resolved(absoluteFolder(path));
    for (const QString& folder : all())
        if (!folder.isEmpty() && io::resolved(folder) == wanted) return folder;
    return {};
}

bool Folders::cover(const QString& path) const {
    return std::ranges::any_of(all(), [&](const QString& folder) {
        const QString way = folder.isEmpty() ? QString() : wayDown(io::resolved(folder), io::resolved(path));
        return !way.isEmpty() && !leavesOut(prefixOf(folder) + way);
    });
}

QString wayDown(const std::filesystem::path& folder, const std::filesystem::path& path) {
    QStringList names;
    for (const std::filesystem::path& name : path.lexically_relative(folder)) names << io::fromPath(name);
    return names.contains("..") ? QString() : names.join('/');
}

QString absoluteFolder(const QString& path) {
    std::error_code ignored;
    return QDir::cleanPath(io::fromPath(std::filesystem::absolute(io::toPath(path), ignored)));
}

Folders readFolders(Database& database) {
    Folders folders{database.setting("folder").toString(), {}, {}};
    if (!database.scalar("SELECT 1 FROM sqlite_master WHERE name = 'folders'").isValid()) return folders;
    auto rows = database.select("SELECT path, left_out FROM folders ORDER BY rowid");
    while (rows.next()) (rows.integer(1) != 0 ? folders.leftOut : folders.others) << rows.text(0);
    return folders;
}

Folders readFolders(Database& database, const QString& openedAs) {
    Folders folders = readFolders(database);
    if (!folders.others.contains(folders.find(openedAs))) folders.first = absoluteFolder(openedAs);
    return folders;
}

}  // namespace likeness::library
