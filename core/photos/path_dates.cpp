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
    bool mayBeNumber;
    bool isOfCopying = false;
    bool isOfScanningAmongScans = false;

    DatedName(const NameDate& found, const QString& name)
        : date(found.range), mayBeNumber(found.mayBeNumber) {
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
    std::optional<NameDate> date;
    for (const QString& name : path.split('/')) {
        const std::optional<DateRange> narrower = date ? narrowed(date->range, name) : std::nullopt;
        date = narrower ? NameDate{*narrower, date->mayBeNumber} : dateInName(name, NameOf::Folder);
        folders.push_back(date ? std::optional(DatedName(*date, name)) : std::nullopt);
    }
    return folders;
}

bool isNear(const DateRange& date, QDate day) {
    const DateRange range = DateRange::ofDay(day.year(), day.month(), day.day());
    return date.widest().overlaps({range.from - dates::kSecondsInDay, range.to + dates::kSecondsInDay});
}

}  // namespace

PathDate dateInPath(const QString& relativePath, QDate scanned) {
    const qsizetype fileAt = relativePath.lastIndexOf('/') + 1;
    DatedNames names = datesOfFolders(relativePath.left(std::max<qsizetype>(fileAt - 1, 0)));
    const std::size_t folders = names.size();
    const QString stem = stemOf(relativePath.mid(fileAt));
    if (const auto date = dateInName(stem, NameOf::File)) names.emplace_back(DatedName(*date, stem));
    PathDate known;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (!names[index] || dates::isInFuture(names[index]->date)) continue;
        const auto& [date, mayBeNumber, isOfCopying, isOfScanningAmongScans] = *names[index];
        // A phone names a file for the day on which it makes it, and that is the picture's day too.
        const bool holdsScan = index < folders && scanned.isValid() &&
                               date.firstYear() >= kFirstHomeScannerYear && isNear(date, scanned);
        if (isOfCopying || holdsScan || (isOfScanningAmongScans && speaksOfScanning(relativePath))) {
            // 2003/2003-05-06/ is one date
            if (index > 0 && names[index - 1] && names[index - 1]->date.sharedWith(date) == date) known = {};
        } else if (const auto shared = known.date ? known.date->sharedWith(date) : std::nullopt) {
            known.date = shared;
            known.mayBeNumber &= mayBeNumber;
        } else {
            known = {date,
                     mayBeNumber,
                     index == folders,
                     relativePath.section('/', 0, qsizetype(std::min(index, folders - 1))),
                     known.date,
                     known.date && !known.mayBeNumber};
        }
    }
    return known;
}

std::optional<DateRange> dateInCaption(const QString& caption) {
    constexpr int kMostYears = 10;
    const std::optional<NameDate> found = dateInName(caption, NameOf::Folder);
    if (!found || found->range.years() > kMostYears || dates::isInFuture(found->range)) return {};
    const bool isOfFile = found->range.firstYear() >= kFirstHomeScannerYear &&
                          (speaksOfScanning(caption) || speaksOfCopying(caption));
    return isOfFile ? std::nullopt : std::optional(found->range);
}

}  // namespace likeness::photos
