#include "core/album/library/folder_match.h"

#include <QDateTime>
#include <QFileInfo>
#include <QSet>

#include "core/album/library/content_hash.h"
#include "core/album/library/database.h"
#include "core/common/io/failure.h"
#include "core/common/io/file_names.h"

namespace likeness::library {
namespace {

constexpr std::size_t kSampleSize = 24;

QVariant whenMade(const QString& folder) {
    constexpr int kFirstRealYear = 1981;  // FAT gives every drive's top folder the start of its calendar
    const QDateTime made = QFileInfo(folder).birthTime();
    return made.date().year() >= kFirstRealYear ? made.toMSecsSinceEpoch() : QVariant();
}

QString keyOfWhenMade(const QString& folder) {
    return "made " + folder;
}

}  // namespace

const std::vector<photos::FoundFile>& FolderOnDisk::files() {
    if (files_) return *files_;
    try {
        files_ = photos::walk(path_).files;
    } catch (const io::Failure&) {
        files_.emplace();  // the scan says why
    }
    std::erase_if(*files_, [](const photos::FoundFile& file) { return !file.companionOf.isEmpty(); });
    std::ranges::stable_sort(*files_, {}, &photos::FoundFile::size);
    return *files_;
}

QByteArray FolderOnDisk::hashOf(const photos::FoundFile& file) try {
    if (!hashes_.contains(file.path)) hashes_[file.path] = contentHash(path_ + '/' + file.path);
    return hashes_[file.path];
} catch (const io::Failure&) {
    return {};
}

KnownFolder::KnownFolder(Database& database, const Folders& folders, const QString& folder)
    : made_(database.setting(keyOfWhenMade(folder))) {
    // Photos that were deleted long ago say nothing, unless a scan has found every photo gone.
    auto rows = database.select(
        "SELECT path, files.bytes, hash, present FROM photos JOIN files ON id = photo WHERE NOT companion "
        "ORDER BY hash");
    std::vector<Sampled> gone;
    while (sample_.size() < kSampleSize && rows.next()) {
        std::vector<Sampled>& sample = rows.integer(3) != 0 ? sample_ : gone;
        if (sample.size() < kSampleSize && folders.folderOf(rows.text(0)) == folder)
            sample.push_back(
                {rows.text(0).mid(folders.prefixOf(folder).size()), rows.integer(1), rows.blob(2)});
    }
    if (sample_.empty()) sample_ = gone;
}

std::optional<bool> KnownFolder::wasMadeWith(const QString& path) const {
    const QVariant made = whenMade(path);
    if (made.isNull() || made_.isNull()) return std::nullopt;
    return made == made_;
}

Share KnownFolder::filesIn(const QString& path, bool sameSize) const {
    const auto count = std::ranges::count_if(sample_, [&](const Sampled& photo) {
        std::error_code absent;
        const auto bytes = std::filesystem::file_size(io::toPath(path + '/' + photo.path), absent);
        return !absent && (!sameSize || std::cmp_equal(bytes, photo.bytes));
    });
    return {static_cast<int>(count), static_cast<int>(sample_.size())};
}

Share KnownFolder::photosIn(FolderOnDisk& folder) const {
    const auto count = std::ranges::count_if(sample_, [&](const Sampled& photo) {
        // Uncompressed scans all have one size, so the file of the same name goes first.
        const auto sized =
            std::ranges::equal_range(folder.files(), photo.bytes, {}, &photos::FoundFile::size);
        const auto isIt = [&](const photos::FoundFile& file) { return folder.hashOf(file) == photo.hash; };
        const auto named = std::ranges::find(sized, photo.path, &photos::FoundFile::path);
        return (named != sized.end() && isIt(*named)) || std::ranges::any_of(sized, isIt);
    });
    return {static_cast<int>(count), static_cast<int>(sample_.size())};
}

Share KnownFolder::photosIn(Database& library) const {
    const auto count = std::ranges::count_if(sample_, [&](const Sampled& photo) {
        return library
            .scalar("SELECT 1 FROM photos JOIN files ON id = photo WHERE hash = ? AND present", {photo.hash})
            .isValid();
    });
    return {static_cast<int>(count), static_cast<int>(sample_.size())};
}

Share knownPhotosOf(FolderOnDisk& folder, Database& database) {
    QSet<qint64> sizes;
    for (auto rows = database.select("SELECT bytes FROM photos"); rows.next();) sizes << rows.integer(0);
    const std::vector<photos::FoundFile>& files = folder.files();
    Share known{0, static_cast<int>(std::min(files.size(), kSampleSize))};
    for (int i = 0; i < known.of; ++i) {
        const photos::FoundFile& file = files[i * files.size() / known.of];
        if (sizes.contains(file.size) &&
            database.scalar("SELECT 1 FROM photos WHERE hash = ?", {folder.hashOf(file)}).isValid())
            ++known.count;
    }
    return known;
}

void noteWhenMade(Database& database, const QString& folder) {
    database.setSetting(keyOfWhenMade(folder), whenMade(folder));
}

}  // namespace likeness::library
