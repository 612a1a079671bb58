#include "core/photos/tags/name_dates.h"

#include <QRegularExpression>

#include <algorithm>

#include "core/common/dates/grammar.h"
#include "core/photos/tags/name_pattern.h"

namespace likeness::photos {
namespace {

/// The name without what cameras, scanners and people count their pictures with.
QString withoutCounters(QString name, NameOf owner) {
    static const QRegularExpression cameraName(R"(^(?:(?!\d{4})[A-Z\d_]{4}|[a-z\d_]{3}_)\d{4}(?!\d))");
    static const auto ofFiles =
        namePattern(R"((?:(?<!\pL)(?:PICTURE)[-_.( ]*|#|(?<!\pL)\pL{1,3})\d+(?:[-_]\d+)*)");
    static const auto ofFolders =
        namePattern(R"((?:(?<!\pL)(?:box|roll|film|batch|order|disc|disk|cd|dvd|no|nr)[-_. ]*|#)\d+)");
    static const QRegularExpression recordNumber(R"((?<=\pL)\d+(?=\p{Ll}{2}))");  // Lind1939ind
    if (owner == NameOf::File) name.remove(cameraName).remove(ofFiles);
    return name.remove(ofFolders).remove(recordNumber);
}

bool describesItsPicture(QString stem) {
    static const auto noDescription = namePattern(
        R"((?<!\pL)(?:copy|kopie|copie|edit|edited|crop|cropped|small|large|front|back|original|of)(?!\pL))");
    static const auto word = namePattern(R"(\pL{2}|\p{Han})");
    return stem.remove(noDescription).contains(word);
}

std::vector<dates::FoundDate> datesIn(const QString& text) {
    return dates::findDates(dates::tokensOf(text), dates::Reading::Name);
}

/// "Photos from 1975" and "1970s" say nothing but when.
bool hasOtherWords(QString name) {
    static const auto anyPicture = namePattern(R"((?<!\pL)(?:PICTURE)(?:s|er)?(?!\pL))");
    return std::ranges::any_of(dates::tokensOf(name.replace(anyPicture, " ")), &dates::Token::isOtherWord);
}

/// Years and decades look like counters, so of those `found` in the name, only the others count.
std::optional<NameDate> yearsIn(const QString& name, NameOf owner, std::vector<dates::FoundDate> found) {
    constexpr int kWidestListOfYears = 10;
    // 1975.jpg may well follow 1974.jpg, and 1975-03.jpg is the year's third picture as likely as its March.
    static const auto numbered = namePattern(R"(^YEAR[-_ ]\d{2,3}$)");
    if (owner == NameOf::File && name.contains(numbered))
        return {{*dates::DateRange::of(name.left(4).toInt())}};
    const bool mayBeCounter = owner == NameOf::File && !describesItsPicture(name);
    const QString rest = withoutCounters(name, owner);
    if (rest != name) found = datesIn(rest);
    std::optional<dates::DateRange> all;
    for (const dates::FoundDate& date : found) {
        if ((date.lacksCentury && owner == NameOf::File) || (mayBeCounter && date.range.years() <= 1))
            continue;
        if (const auto shared = all ? all->sharedWith(date.range) : date.range) {
            all = shared;
            continue;
        }
        all = {std::min(all->from, date.range.from), std::max(all->to, date.range.to)};
        if (all->lastYear() - all->firstYear() > kWidestListOfYears) return {};
    }
    if (!all) return {};
    return {{*all, std::ranges::none_of(found, &dates::FoundDate::isSomeOfRange) && hasOtherWords(rest)}};
}

}  // namespace

std::optional<NameDate> dateInName(const QString& name, NameOf owner) {
    // Most names end here, which keeps a large library quick to open.
    static const QRegularExpression mayHoldOne(R"((?<!\d)(?:18|19|20)\d\d|(?<!\d)[3-9]0(?!\d)|1\d{12})");
    if (!name.contains(mayHoldOne)) return {};
    static const QRegularExpression milliseconds(R"(^(?:mmexport|wx_camera_|FB_IMG_)(1\d{9})\d{3}$)",
                                                 QRegularExpression::CaseInsensitiveOption);
    if (const auto match = milliseconds.match(name); match.hasMatch()) {
        const dates::Seconds day =
            match.captured(1).toLongLong() / dates::kSecondsInDay * dates::kSecondsInDay;
        return NameDate{{day, day + dates::kSecondsInDay - 1}};
    }
    static const auto notItsDate = namePattern(
        // Identifiers hold digits by chance.
        R"([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|^\d+_\d+_\d+_[no]$|^\pL\pL?\d{4}$|)"
        R"((?<![\d\pL])(?!\d+(?:dec|feb)\d+\b|\d{8}[a-f]\b|\d++(?![a-f]))[\da-f]{8,}(?![\d\pL])|)"
        // Sizes, and "1942 of 2400".
        R"((?<!\d)\d{3,4}(?: ?[x×] ?\d{3,}| ?(?:p|px|dpi)(?!\pL)| (?:of|von|sur|de|di|van|av) \d{3,})|)"
        // "Fresno, CA 1975" does not mean circa.
        R"((?-i:(?<=\p{Ll}),? \p{Lu}\.?\p{Lu}\.?(?=[, ]))|)"
        // A life is not about the picture.
        R"(\((?:born|died|geb\.|gest\.|né\(e\)|décès|[nm]\.) [^)]*\)|)"
        R"((?<!\pL)(?:born|died|b\.|d\.|geb\.)[-_ ]*YEAR|YEAR ?[-–] ?\))");
    const QString text = name.normalized(QString::NormalizationForm_C).remove(notItsDate);
    std::optional<dates::DateRange> known;
    std::vector<dates::FoundDate> found = datesIn(text);
    for (const dates::FoundDate& date : found)
        if (date.isUnmistakable) known = known ? known->sharedWith(date.range).value_or(*known) : date.range;
    return known ? NameDate{*known} : yearsIn(text, owner, std::move(found));
}

}  // namespace likeness::photos
