#include "core/album/exports/destination.h"

#include <QCryptographicHash>
#include <QDir>

#include "core/common/io/failure.h"
#include "core/common/io/file_names.h"
#include "core/common/io/files.h"
#include "core/common/io/home.h"
#include "core/common/io/sha256.h"
#include "core/common/io/system.h"
#include "core/photos/decode.h"
#include "core/photos/file_kinds.h"

namespace likeness::exports {
namespace {

namespace fs = std::filesystem;

QString keyOf(const fs::path& path) {
    return QCryptographicHash::hash(QByteArray::fromStdString(path.string()), QCryptographicHash::Sha256)
        .toHex();
}

/// Of a file's content, or of the names and contents in a folder.
QByteArray digestOf(const QString& path) {
    const fs::path top = io::resolved(path);
    std::set<fs::path> entries{top};
    if (fs::is_directory(top)) entries.insert(fs::recursive_directory_iterator(top), {});
    io::Sha256 digest;
    for (const fs::path& entry : entries) {
        digest.add(entry.lexically_relative(top).string());
        if (!fs::is_directory(entry)) digest.add(*io::openFile(io::fromPath(entry)));
    }
    return digest.hex();
}

/// Any SQLite file counts, and so do the journals and locks that are named after one.
bool belongsToLibrary(const QString& file) {
    const auto isDatabase = [](const QString& path) {
        return io::isFile(path) && io::openFile(path)->read(15) == "SQLite format 3";
    };
    for (const QString ending : {"", "-wal", "-shm", "-journal"})
        if (file.endsWith(ending) && isDatabase(file.chopped(ending.size()))) return true;
    return false;
}

bool isPhotoOrSidecar(const fs::path& file) {
    const QString name = io::fromPath(file.filename());
    if (photos::extensionOf(name) == u".pdf") {
        // Only a scanner's PDF is a photo. A book or a letter is a document like any other.
        try {
            return !photos::decode(io::fromPath(file), 1).image.isNull();
        } catch (const io::Failure&) {
            return false;
        }
    }
    const photos::FileKind kind = photos::kindOf(name);
    return kind != photos::FileKind::Other &&
           kind != photos::FileKind::TakeoutSidecar;  // any .json may be that
}

void requireReplaceable(const QString& path, bool userInsists) {
    const auto refuse = [&](const QString& reason) {
        throw io::Failure(QObject::tr("Cannot write %1: %2").arg(path, reason));
    };
    const fs::path target = io::resolved(path);
    if (belongsToLibrary(io::fromPath(target)))
        refuse(QObject::tr("it is a library or a backup of one, which holds your answers."));
    if (!fs::exists(target)) return;
    if (!fs::is_regular_file(target)) refuse(QObject::tr("it is a folder or a device, not a file."));
    if (fs::is_empty(target) || isUnchangedExport(path)) return;
    if (isPhotoOrSidecar(target)) refuse(QObject::tr("it is a photo or a photo's sidecar."));
    if (!userInsists)
        refuse(
            QObject::tr("Likeness did not write this file, or it has changed since. Choose another name, or "
                        "add --replace."));
}

}  // namespace

PhotoFolders::PhotoFolders(const library::Catalog& catalog) {
    std::set<QString> spelled;
    for (const QString& folder : catalog.folders()) {
        const QString top = QDir::cleanPath(folder);
        spelled.insert(top);
        for (const auto& [id, photo] : catalog.photos) {
            for (const QString& path : photo.paths) {
                QString above = QDir::cleanPath(catalog.pathOf(path)).section('/', 0, -2);
                while (above.startsWith(top + '/') && spelled.insert(above).second)
                    above = above.section('/', 0, -2);
            }
        }
    }
    for (const QString& folder : spelled) folders_.insert(io::resolved(folder));
}

void PhotoFolders::requireOutside(const QString& path) const {
    if (hold(path))
        throw io::Failure(
            QObject::tr(
                "%1 is in the photo folder, which Likeness leaves as it is. Choose a place outside it.")
                .arg(path));
}

bool PhotoFolders::hold(const QString& path) const {
    if (holdReal(io::resolved(path))) return true;
    // A link in the photo folder leads out of it, yet the next scan would find what is written there.
    for (fs::path above = fs::absolute(io::toPath(path)).lexically_normal(); above.has_relative_path();
         above = above.parent_path())
        if (holdReal(io::resolved(io::fromPath(above)))) return true;
    return false;
}

bool PhotoFolders::holdReal(fs::path path) const {
    while (!folders_.contains(path) && path.has_relative_path()) path = path.parent_path();
    return folders_.contains(path);
}

QString recordOfExport(const QString& path) {
    return io::dataFolder() + "/exported/" + keyOf(io::resolved(path));
}

void rememberExport(const QString& path) try {
    io::makeFoldersAbove(recordOfExport(path));
    io::saveFile(recordOfExport(path), digestOf(path));
} catch (const std::exception& failure) {
    // The export itself is whole. The next one to this place will ask first.
    qWarning("%s", failure.what());
}

bool isUnchangedExport(const QString& path) {
    return fs::exists(io::toPath(path)) && io::isFile(recordOfExport(path)) &&
           io::openFile(recordOfExport(path))->readAll() == digestOf(path);
}

void saveExport(const PhotoFolders& photoFolders, const QString& path, bool userInsists,
                const std::function<void(QIODevice&)>& write) try {
    photoFolders.requireOutside(path);
    requireReplaceable(path, userInsists);
    io::saveFile(path, [&](QIODevice& file) {
        write(file);
        requireReplaceable(path, userInsists);  // again, since writing can take minutes
    });
    rememberExport(path);
} catch (const fs::filesystem_error& error) {
    throw io::Failure(
        QObject::tr("Cannot write %1: %2").arg(path, QString::fromStdString(error.code().message())));
}

Staging::Staging(const fs::path& parent)
    : path_(parent / ".likeness-unfinished"),
      lock_(QDir::temp().filePath("likeness-export-" + keyOf(parent))) {
    lock_.setStaleLockTime(0);
    if (!lock_.tryLock() && lock_.error() == QLockFile::LockFailedError)
        throw io::Failure(QObject::tr("Another export is writing to %1.").arg(io::fromPath(parent)));
    fs::remove_all(path_);
    fs::create_directories(path_);
}

Staging::~Staging() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

}  // namespace likeness::exports
