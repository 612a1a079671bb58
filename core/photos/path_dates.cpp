#include "core/photos/path_dates.h"

#include <QHash>
#include <QRegularExpression>

#include "core/photos/file_kinds.h"
#include "core/photos/tags/clocks.h"
#include "core/photos/tags/name_dates.h"

namespace likeness::photos {
namespace {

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

/// A folder's name comes again with each of its photos.
std::optional<DayRange> dateOfFolder(const QString& name) {
    constexpr qsizetype kMostRemembered = 10'000;
    thread_local QHash<QString, std::optional<DayRange>> remembered;
    if (const auto known = remembered.constFind(name); known != remembered.cend()) return *known;
    if (remembered.size() == kMostRemembered) remembered.clear();
    return remembered[name] = dateInName(name, NameOf::Folder);
}

/// Narrows a year to its month, or a month to its day, by the name of the folder below: `1975/06/10/`.
std::optional<DayRange> narrowed(const DayRange& above, const QString& folder) {
    static const QRegularExpression form(R"(^(?:(\d\d)(?:-(\d\d))?|(?:\d\d?[-_. ]+)?(\pL+))$)");
    const QRegularExpressionMatch match = form.match(folder);
    const int number = match.captured(1).toInt();
    const int month = number > 0 ? number : monthCalled(match.captured(3));
    const int year = above.first.year();
    if (month > 0 && above == daysOf(year)) return daysOf(year, month, match.captured(2).toInt());
    if (number > 0 && above == daysOf(year, above.first.month()))
        return daysOf(year, above.first.month(), number);
    return {};
}

bool isTimeOfHandling(const DayRange& days, const QString& name, NameOf owner, const QString& path,
                      QDate scanned) {
    if (days.first.year() < kFirstHomeScannerYear) return false;
    const bool ofScans = speaksOfScanning(path);
    if ((ofScans && speaksOfScanning(name)) || speaksOfCopying(name)) return true;
    static const QRegularExpression word(R"(\pL{4})");
    const bool isBareDay = ofScans && days.first == days.last && !name.contains(word);
    if (isBareDay || (ofScans && days.first.year() >= kFirstYearWithoutPrints)) return true;
    // A phone names a file for the day on which it makes it, and that is the picture's day too.
    return owner == NameOf::Folder && scanned.isValid() && days.first <= scanned.addDays(1) &&
           days.last >= scanned.addDays(-1);
}

}  // namespace

std::optional<DayRange> dateInPath(const QString& relativePath, QDate scanned) {
    QStringList names = relativePath.split('/');
    names.last() = stemOf(names.last());
    const QDate tomorrow = QDateTime::currentDateTimeUtc().date().addDays(1);
    std::optional<DayRange> known;
    std::optional<DayRange> above;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const NameOf owner = index + 1 < names.size() ? NameOf::Folder : NameOf::File;
        std::optional<DayRange> days =
            above && owner == NameOf::Folder ? narrowed(*above, names[index]) : std::nullopt;
        if (!days)
            days = owner == NameOf::Folder ? dateOfFolder(names[index]) : dateInName(names[index], owner);
        const bool continuesAbove = days && above && above->first <= days->first && days->last <= above->last;
        above = days;
        if (!days || days->first > tomorrow) continue;
        if (isTimeOfHandling(*days, names[index], owner, relativePath, scanned)) {
            if (continuesAbove) known.reset();  // 2003/2003-05-06/ is one date
        } else if (known && known->first <= days->last && days->first <= known->last) {
            known = DayRange{std::max(known->first, days->first), std::min(known->last, days->last)};
        } else {
            known = days;
        }
    }
    return known;
}

}  // namespace likeness::photos
