#include "core/photos/path_dates.h"

#include <QHash>
#include <QRegularExpression>

#include "core/common/dates/date_parser.h"
#include "core/common/dates/vocabulary.h"
#include "core/photos/file_kinds.h"
#include "core/photos/tags/clocks.h"
#include "core/photos/tags/dates.h"
#include "core/photos/tags/name_dates.h"

namespace likeness::photos {
namespace {

using dates::DateRange;

/// From this year on, a date on a scan is more likely the scanning's than the print's.
constexpr int kFirstYearWithoutPrints = 2008;

bool speaksOfScanning(const QString& name) {
    static const QRegularExpression words(
        R"(scan(?!di|dal)|digiti[sz]|digitalis|num.{1,2}ris|escane|fastfoto)",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(words);
}

bool speaksOfCopying(const QString& name) {
    static const QRegularExpression words(
        R"((?<![a-z])(import|export|back.?up|download|upload|takeout|restore|recover)(s|e?d)?(?![a-z]))",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(words);
}

/// Narrows a year to its month, or a month to its day, by the name of the folder below: `1975/06/10/`.
std::optional<DateRange> narrowed(const DateRange& above, const QString& folder) {
    static const QRegularExpression form(R"(^(?:(\d\d)(?:-(\d\d))?|(?:\d\d?[-_. ]+)?(\pL+))$)");
    const QRegularExpressionMatch match = form.match(folder);
    if (!match.hasMatch()) return {};
    const int number = match.captured(1).toInt();
    const std::vector<dates::Token> words = dates::tokensOf(match.captured(3));
    const int month = words.empty() ? number : words[0].number;
    const QDate first = dateFromSeconds(above.from).date();
    if (month > 0 && above == DateRange::of(first.year()))
        return DateRange::of(first.year(), month, match.captured(2).toInt());
    if (number > 0 && above == DateRange::of(first.year(), first.month()))
        return DateRange::of(first.year(), first.month(), number);
    return {};
}

/// A name that holds a date, which may be the time when the pictures were scanned or copied.
struct DatedName {
    DateRange date;
    bool isOfCopying = false;
    bool isOfScanningAmongScans = false;

    DatedName(const DateRange& range, const QString& name) : date(range) {
        static const QRegularExpression word(R"(\pL{4})");
        const int year = date.widest().firstYear();
        if (year < kFirstHomeScannerYear) return;
        isOfCopying = speaksOfCopying(name);
        isOfScanningAmongScans = year >= kFirstYearWithoutPrints || speaksOfScanning(name) ||
                                 (date.isWithinDay() && !name.contains(word));
    }
};
/// For each name of a path, from the outermost.
using DatedNames = std::vector<std::optional<DatedName>>;

/// A path's folders come again with each of their photos.
const DatedNames& datesOfFolders(const QString& path) {
    constexpr qsizetype kMostRemembered = 10'000;
    thread_local QHash<QString, DatedNames> remembered;
    if (const auto known = remembered.constFind(path); known != remembered.cend()) return *known;
    if (remembered.size() == kMostRemembered) remembered.clear();
    DatedNames& folders = remembered[path];
    std::optional<DateRange> date;
    for (const QString& name : path.split('/')) {
        if (date) date = narrowed(*date, name);
        if (!date) date = dateInName(name, NameOf::Folder);
        folders.push_back(date ? std::optional(DatedName(*date, name)) : std::nullopt);
    }
    return folders;
}

bool isNear(const DateRange& date, QDate day) {
    const DateRange range = DateRange::ofDay(day.year(), day.month(), day.day());
    return date.widest().overlaps({range.from - dates::kSecondsInDay, range.to + dates::kSecondsInDay});
}

}  // namespace

std::optional<DateRange> dateInPath(const QString& relativePath, QDate scanned) {
    const qsizetype fileAt = relativePath.lastIndexOf('/') + 1;
    DatedNames names = datesOfFolders(relativePath.left(std::max<qsizetype>(fileAt - 1, 0)));
    const std::size_t folders = names.size();
    const QString stem = stemOf(relativePath.mid(fileAt));
    if (const auto date = dateInName(stem, NameOf::File)) names.emplace_back(DatedName(*date, stem));
    std::optional<DateRange> known;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (!names[index] || dates::isInFuture(names[index]->date)) continue;
        const auto& [date, isOfCopying, isOfScanningAmongScans] = *names[index];
        // A phone names a file for the day on which it makes it, and that is the picture's day too.
        const bool holdsScan = index < folders && scanned.isValid() &&
                               date.firstYear() >= kFirstHomeScannerYear && isNear(date, scanned);
        if (!isOfCopying && !holdsScan && !(isOfScanningAmongScans && speaksOfScanning(relativePath)))
            known = known ? known->sharedWith(date).value_or(date) : date;
        else if (index > 0 && names[index - 1] && names[index - 1]->date.sharedWith(date) == date)
            known.reset();  // 2003/2003-05-06/ is one date
    }
    return known;
}

}  // namespace likeness::photos
