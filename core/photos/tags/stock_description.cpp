#include "core/photos/tags/stock_description.h"

#include <algorithm>
#include <filesystem>

#include "core/common/io/file_names.h"
#include "core/photos/tags/dates.h"
#include "core/photos/tags/sources.h"

namespace likeness::photos {
namespace {

/// A few of the folder's photos with the same extension, spread evenly over their names.
QStringList photosAround(const QString& path) {
    constexpr qsizetype kMostRead = 8;
    const QString folder = path.chopped(fileNameOf(path).size()), extension = extensionOf(fileNameOf(path));
    QStringList names, chosen;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(io::toPath(folder + '.'), error), end; entry != end;
         entry.increment(error))
        if (const QString name = io::fromPath(entry->path().filename());
            extensionOf(name) == extension && !name.startsWith('.'))
            names << name;
    names.sort();
    const qsizetype count = std::min(names.size(), kMostRead);
    for (qsizetype i = 0; i < count; ++i)
        chosen << folder + names[i * (names.size() - 1) / std::max<qsizetype>(1, count - 1)];
    return chosen;
}

}  // namespace

bool hasStockDescription(const QString& path, const TagSources& sources) {
    constexpr int kLeastPhotos = 4, kLeastDays = 45;  // a holiday's photos may share what a person typed
    const auto description = [](const TagSources& tags) {
        return tags.embedded.tags.value("ImageDescription");
    };
    if (description(sources).isEmpty() || sources.camera().isEmpty()) return false;
    QList<QDate> days;
    for (const QString& other : photosAround(path)) {
        const TagSources tags = readOwnTags(other);
        if (tags.camera() != sources.camera()) continue;
        if (description(tags) != description(sources)) return false;
        if (const Period taken = captureOf(tags).taken; taken.isValid()) days << taken.first.date();
    }
    return days.size() >= kLeastPhotos && std::ranges::min(days).daysTo(std::ranges::max(days)) >= kLeastDays;
}

}  // namespace likeness::photos
