#include "core/photos/left_out.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace likeness::photos {

bool isLeftOutFolder(const QString& name, const QString& parentName) {
    const auto pattern = [](const QString& names) {
        return QRegularExpression(QRegularExpression::anchoredPattern(names),
                                  QRegularExpression::CaseInsensitiveOption);
    };
    static const auto ofSystems = pattern(
        R"(@eaDir|[#@]recycle|#snapshot|@Recently-Snapshot|@__thumb|@Transcode|@sharebin|\$RECYCLE\.BIN|RECYCLE[RD]|)"
        R"(System Volume Information|Network Trash Folder|__MACOSX|lost\+found)");
    static const auto ofPreviews =
        pattern(R"(.*\.(lrdata|lrcat-data|noindex)|iPod Photo Cache|appdata_\w{10,12}|_vti_cnf)");
    // Apple Photos, iPhoto, Aperture, Capture One and Lightroom keep all but the originals to themselves.
    static const auto libraries = pattern(
        R"(.*\.(photos?library|migratedphotolibrary|aplibrary|migratedaplibrary|cocatalog|lrlibrary)|iPhoto Library)");
    static const auto originals = pattern(R"(originals|masters|[\da-f]{32})");
    static const auto cacheBelow = pattern("CaptureOne/Cache");
    return name.contains(ofSystems) || name.contains(ofPreviews) ||
           (parentName.contains(libraries) && !name.contains(originals)) ||
           (parentName + '/' + name).contains(cacheBelow);
}

bool isMarkedAsLeftOut(const std::filesystem::path& folder) {
    std::error_code ignored;
    const auto holds = [&](const char* name) { return std::filesystem::exists(folder / name, ignored); };
    // Android, the cache convention, PhotoPrism, and Immich, which marks its folders of originals too.
    return std::ranges::any_of(std::array{".nomedia", ".noimage", "CACHEDIR.TAG", ".ppstorage"}, holds) ||
           (folder.filename() == "thumbs" && holds(".immich"));
}

}  // namespace likeness::photos
