#include "core/album/library/folder_editor.h"

#include "core/album/library/catalog.h"
#include "core/album/library/database.h"
#include "core/common/io/failure.h"
#include "core/common/io/file_names.h"
#include "core/common/io/files.h"

namespace likeness::library {
namespace {

bool hasPrefix(const QString& stored, const QString& prefix) {
    return prefix.isEmpty() ? !stored.startsWith('/') : stored.startsWith(prefix);
}

}  // namespace

void FolderEditor::add(const QString& path) {
    folders_.others << usable(path, {});
    save();
}

void FolderEditor::remove(const QString& folder) {
    const QString removed = known(folder);
    if (folders_.others.isEmpty())
        throw io::Failure(
            QObject::tr("%1 is the library's only folder, and cannot be removed.").arg(removed));
    const QString prefix = folders_.prefixOf(removed);
    forgetFiles(prefix);
    folders_.leftOut.removeIf([&](const QString& path) { return hasPrefix(path, prefix); });
    if (!folders_.others.removeOne(removed)) {
        folders_.first = folders_.others.takeFirst();
        changePrefix(folders_.first + '/', "");
    }
    save();
}

void FolderEditor::relocate(const QString& folder, const QString& path) {
    const QString from = known(folder);
    const QString to = usable(path, from);
    if (from == folders_.first) {
        folders_.first = to;
    } else {
        folders_.others[folders_.others.indexOf(from)] = to;
        changePrefix(from + '/', to + '/');
    }
    save();
}

void FolderEditor::leaveOut(const QString& subfolder) {
    const QString stored = storedPathOf(subfolder);
    if (folders_.leavesOut(stored)) return;
    if (!io::isFolder(subfolder)) throw io::Failure(QObject::tr("There is no folder %1.").arg(subfolder));
    forgetFiles(stored + '/');
    folders_.leftOut.removeIf([&](const QString& path) { return path.startsWith(stored + '/'); });
    folders_.leftOut << stored;
    save();
}

void FolderEditor::takeIn(const QString& subfolder) {
    if (!folders_.leftOut.removeOne(storedPathOf(subfolder)))
        throw io::Failure(QObject::tr("%1 is not one of the folders that are left out.").arg(subfolder));
    save();
}

void FolderEditor::keepOnlyWhatIsIn(const QString& folder, const QString& copy) {
    for (const QString& other : folders_.all())
        if (other != folder) remove(other);
    relocate(folder, copy);
    QStringList absent;
    for (auto rows = database_.select("SELECT path, bytes FROM files"); rows.next();) {
        std::error_code ignored;
        const auto bytes = std::filesystem::file_size(io::toPath(folders_.pathOf(rows.text(0))), ignored);
        if (std::cmp_not_equal(bytes, rows.integer(1))) absent << rows.text(0);
    }
    for (const QString& path : absent) database_.run("DELETE FROM files WHERE path = ?", {path});
    database_.run(
        "UPDATE photos SET left_out = 1 WHERE part_of IS NULL AND NOT EXISTS (SELECT 1 FROM files WHERE "
        "photo = id)");
}

QString FolderEditor::known(const QString& folder) const {
    QString found = folders_.find(folder);
    if (found.isEmpty())
        throw io::Failure(QObject::tr("%1 is not one of the library's folders.").arg(folder));
    return found;
}

QString FolderEditor::usable(const QString& path, const QString& replaced) const {
    if (!io::isFolder(path)) throw io::Failure(QObject::tr("There is no folder %1.").arg(path));
    QString folder = absoluteFolder(path);
    const std::filesystem::path real = io::resolved(folder);
    for (const QString& other : folders_.all()) {
        if (other == replaced) continue;
        if (!wayDown(io::resolved(other), real).isEmpty())
            throw io::Failure(
                QObject::tr("%1 is already covered by the library's folder %2.").arg(folder, other));
        if (!wayDown(real, io::resolved(other)).isEmpty())
            throw io::Failure(
                QObject::tr("%1 holds the library's folder %2. Relocate that one to it instead.")
                    .arg(folder, other));
    }
    return folder;
}

QString FolderEditor::storedPathOf(const QString& subfolder) const {
    const QString path = absoluteFolder(subfolder);
    for (const QString& folder : folders_.all()) {
        // As it is spelt first, since a subfolder may be a link to somewhere else.
        QString way = wayDown(io::toPath(folder), io::toPath(path));
        if (way.isEmpty()) way = wayDown(io::resolved(folder), io::resolved(path));
        if (!way.isEmpty() && way != ".") return folders_.prefixOf(folder) + way;
    }
    throw io::Failure(QObject::tr("%1 is not a subfolder of the library's folders.").arg(subfolder));
}

void FolderEditor::forgetFiles(const QString& prefix) {
    QStringList paths;
    for (auto rows = database_.select("SELECT path FROM files"); rows.next();)
        if (hasPrefix(rows.text(0), prefix)) paths << rows.text(0);
    QVariantList photos;
    for (auto rows = database_.select("SELECT id, last_path FROM photos WHERE part_of IS NULL"); rows.next();)
        if (hasPrefix(rows.text(1), prefix)) photos << rows.value(0);
    for (const QString& path : paths) {
        photos << database_.scalar("SELECT photo FROM files WHERE path = ?", {path});
        database_.run("DELETE FROM files WHERE path = ?", {path});
    }
    for (const QVariant& photo : photos)
        database_.run(
            "UPDATE photos SET left_out = 1 WHERE id = ? AND NOT EXISTS (SELECT 1 FROM files WHERE photo = "
            "id)",
            {photo});
}

void FolderEditor::changePrefix(const QString& from, const QString& to) {
    for (const auto& [table, column] : {std::pair("files", "path"),
                                        {"photos", "last_path"},
                                        {"tags", "file"},
                                        {"unread_parts", "file"},
                                        {"unread_parts", "path"}})
        database_.run(QString("UPDATE OR REPLACE %1 SET %2 = coalesce(?, '') || substr(%2, length(?) + 1) "
                              "WHERE instr(%2, ?) = 1")
                          .arg(table, column),
                      {to, from, from});
    for (QString& path : folders_.leftOut)
        if (path.startsWith(from)) path.replace(0, from.size(), to);
}

void FolderEditor::save() {
    database_.setSetting("folder", folders_.first);
    database_.run("DELETE FROM folders");
    for (const QString& path : folders_.others) database_.run("INSERT INTO folders VALUES (?, 0)", {path});
    for (const QString& path : folders_.leftOut) database_.run("INSERT INTO folders VALUES (?, 1)", {path});
    reviseCatalog(database_);
}

}  // namespace likeness::library
