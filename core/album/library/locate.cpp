#include "core/album/library/locate.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

#include <optional>

#include "core/album/library/content_hash.h"
#include "core/album/library/format.h"
#include "core/common/io/failure.h"
#include "core/photos/walk.h"

namespace likeness::library {
namespace {

struct SamplePhoto {
    QByteArray hash;
    qint64 bytes;
};

QDir librariesFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/likeness/libraries";
}

/// Photos from all over a library that has lost most of them; none while they are where they were.
std::vector<SamplePhoto> sampleOfLostPhotos(const QString& libraryFile) {
    Database database(libraryFile);
    if (formatOf(database) == 0) return {};
    const QDir folder(database.setting("folder").toString());
    // Photos that were deleted long ago say nothing, unless a scan has found every photo gone.
    auto rows = database.select(
        "SELECT hash, files.bytes, path FROM files JOIN photos ON id = photo WHERE NOT companion AND "
        "present = (SELECT max(present) FROM files WHERE photo IS NOT NULL) ORDER BY hash LIMIT 24");
    std::vector<SamplePhoto> sample;
    std::size_t inPlace = 0;
    while (rows.next()) {
        sample.push_back({rows.blob(0), rows.integer(1)});
        inPlace += folder.exists(rows.text(2)) ? 1 : 0;
    }
    if (2 * inPlace > sample.size()) sample.clear();
    return sample;
}

bool holdsMostOf(const std::vector<SamplePhoto>& sample, const QDir& folder, const photos::Walk& walk) {
    const auto isHere = [&](const SamplePhoto& photo) {
        return std::ranges::any_of(walk.files, [&](const photos::FoundFile& file) {
            return file.size == photo.bytes && contentHash(folder.filePath(file.path)) == photo.hash;
        });
    };
    return 2 * std::ranges::count_if(sample, isHere) >= std::ssize(sample);
}

std::optional<QString> libraryOfMovedFolder(const QString& folder) {
    std::optional<photos::Walk> walk;
    for (const QFileInfo& library :
         librariesFolder().entryInfoList({"*.likeness"}, QDir::Files | QDir::NoSymLinks, QDir::Time)) {
        try {
            const auto sample = sampleOfLostPhotos(library.filePath());
            if (sample.empty()) continue;
            if (!walk) walk = photos::walk(folder, {});
            if (holdsMostOf(sample, folder, *walk)) return library.fileName();
        } catch (const io::Failure&) {
            continue;  // another folder's damaged library must not keep this one from opening
        }
    }
    return std::nullopt;
}

/// The same name however the folder is spelt, and also while its drive is unplugged.
QString libraryNameFor(const QString& folder) {
    const QFileInfo given(QDir::cleanPath(QFileInfo(folder).absoluteFilePath()));
    const QFileInfo real(given.exists() ? given.canonicalFilePath() : given.filePath());
    const QByteArray digest = QCryptographicHash::hash(real.filePath().toUtf8(), QCryptographicHash::Sha256);
    return "library-" + QString::fromLatin1(digest.toHex().left(16)) + ".likeness";
}

}  // namespace

QString libraryFileFor(const QString& folder) {
    forgetDeletedLibraries();
    const QString file = librariesFolder().filePath(libraryNameFor(folder));
    if (!QFile::exists(file)) {
        const auto earlier = QFileInfo(folder).isDir() ? libraryOfMovedFolder(folder) : std::nullopt;
        if (!earlier) return file;
        // A link, so that the old place still leads to the library if the folder goes back.
        if (!QFile::link(*earlier, file)) return librariesFolder().filePath(*earlier);
    }
    return QFileInfo(file).canonicalFilePath();
}

void forgetDeletedLibraries() {
    for (const QFileInfo& link : librariesFolder().entryInfoList({"*.likeness"}, QDir::System))
        if (link.isSymLink() && !link.exists()) QFile::remove(link.filePath());
}

}  // namespace likeness::library
