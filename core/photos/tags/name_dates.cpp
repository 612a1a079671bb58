#include "core/photos/tags/name_dates.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

namespace likeness::photos {
namespace {

using FoundDays = std::optional<DayRange>;

constexpr int kYearsAroundAbout = 2;
constexpr int kWidestListOfYears = 10;

/// In `pattern`, YEAR stands for a group of four digits that can be one.
QRegularExpression namePattern(QString pattern) {
    return QRegularExpression(
        pattern.replace("YEAR", R"((18[4-9]\d|19\d\d|20\d\d))"),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
}

int numberAt(const QRegularExpressionMatch& match, int group) {
    return match.captured(group).toInt();
}

DayRange wholeYears(int first, int last) {
    return {{first, 1, 1}, {last, 12, 31}};
}

FoundDays dayInDigits(const QString& name) {
    static const auto yearFirst = namePattern(R"((?<!\d)YEAR([-_. ]?)(\d\d)\2(\d\d)(?:\d{6}|\d{9})?(?!\d))");
    static const auto unpadded = namePattern(R"((?<!\d)YEAR([-.年])(\d\d?)(?:\2|月)(\d\d?)(?!\d))");
    static const auto yearLast = namePattern(R"((?<!\d)(\d\d?)([-_.])(\d\d?)\2YEAR(?!\d))");
    static const auto milliseconds = namePattern(R"(^(?:mmexport|wx_camera_|FB_IMG_)(1\d{12})$)");
    for (const QRegularExpression* pattern : {&yearFirst, &unpadded}) {
        const auto match = pattern->match(name);
        if (const FoundDays days = daysOf(numberAt(match, 1), numberAt(match, 3), numberAt(match, 4)))
            return days;
    }
    if (const auto match = yearLast.match(name); match.hasMatch()) {
        const FoundDays dayFirst = daysOf(numberAt(match, 4), numberAt(match, 3), numberAt(match, 1));
        const FoundDays monthFirst = daysOf(numberAt(match, 4), numberAt(match, 1), numberAt(match, 3));
        if (dayFirst && monthFirst && dayFirst != monthFirst) return daysOf(numberAt(match, 4));
        return dayFirst ? dayFirst : monthFirst;
    }
    const auto match = milliseconds.match(name);
    if (!match.hasMatch()) return {};
    const QDate day = QDateTime::fromMSecsSinceEpoch(match.captured(1).toLongLong(), QTimeZone::utc()).date();
    return DayRange{day, day};
}

FoundDays monthInWords(const QString& name) {
    static const auto dayFirst = namePattern(
        R"((?<![\d\pL])(?:(\d\d?)(?:st|nd|rd|th|er)?[-_. ]*(?:de |of )?)?(\pL{3,})[-_., ]*(?:de )?YEAR(?!\d))");
    static const auto dayBetween = namePattern(R"((\pL{3,})[-_. ]+(\d\d?)(?:st|nd|rd|th)?[-_, ]+YEAR(?!\d))");
    static const auto yearFirst = namePattern(R"((?<![\d\pL_])YEAR[-_. ]+(\pL{3,})$)");
    const auto read = [&](const QRegularExpression& pattern, int year, int word, int day) -> FoundDays {
        const auto match = pattern.match(name);
        const int month = monthCalled(match.captured(word));
        if (month == 0) return {};
        // In "Ada and June 1975", June is somebody.
        static const auto listOfNames = namePattern(R"((\b(and|with|aunt|uncle)|&)[_ ]+$)");
        if (name.left(match.capturedStart(word)).contains(listOfNames)) return {};
        return daysOf(numberAt(match, year), month, day > 0 ? numberAt(match, day) : 0);
    };
    if (const FoundDays days = read(dayBetween, 3, 1, 2)) return days;
    if (const FoundDays days = read(dayFirst, 3, 2, 1)) return days;
    return read(yearFirst, 1, 2, 0);
}

FoundDays decadeIn(const QString& name, NameOf owner) {
    static const auto inFull = namePattern(R"((?<![\d\pL])YEAR(?<=0)(?:['’]?s|er)(?!\pL))");
    static const auto inShort = namePattern(R"(^(?:the )?['’]?([3-9]0)(?:['’]?s|er)(?!\pL))");
    int start = numberAt(inFull.match(name), 1);
    if (const auto match = inShort.match(name); match.hasMatch() && owner == NameOf::Folder)
        start = 1900 + numberAt(match, 1);
    return start > 0 ? FoundDays(wholeYears(start, start + 9)) : std::nullopt;
}

/// The name without what cameras, scanners and people count their pictures with.
QString withoutCounters(QString name, NameOf owner) {
    static const QRegularExpression cameraName(R"(^(?:(?!\d{4})[A-Z\d_]{4}|[a-z\d_]{3}_)\d{4}(?!\d))");
    static const auto ofFiles = namePattern(
        R"((?:(?<!\pL)(?:\pL{0,2}img\pL?|dsc\pL?|pict?|pictures?|photos?|fotos?|images?|imagen|imag|immagine|bild|)"
        R"(afbeelding|\pL*scan\pL*|numériser|escanear|epson|frame|slides?|dia|neg|negatives?|print|page|file|)"
        R"(untitled|screenshot|shot|capture|doc|document|gopr|sany|crw|no|nr)[-_.( ]*|#|(?<!\pL)\pL{1,3}))"
        R"(\d+(?:[-_]\d+)*)");
    static const auto ofFolders =
        namePattern(R"((?:(?<!\pL)(?:box|roll|film|batch|order|disc|disk|cd|dvd|no|nr)[-_. ]*|#)\d+)");
    static const auto pixels = namePattern(R"(\d+ ?[x×] ?\d+|\d+ ?(?:p|px|dpi)(?!\pL))");
    name.remove(pixels);
    if (owner == NameOf::Folder) return name.remove(ofFolders);
    return name.remove(cameraName).remove(ofFiles).remove(ofFolders);
}

bool describesItsPicture(QString stem) {
    static const auto noDescription = namePattern(
        R"((?<!\pL)(?:copy|kopie|copie|edit|edited|crop|cropped|small|large|front|back|original|of)(?!\pL))");
    static const auto word = namePattern(R"(\pL{2}|\p{Han})");
    return stem.remove(noDescription).contains(word);
}

FoundDays yearsIn(const QString& name, NameOf owner) {
    static const auto range = namePattern(R"((?<!\d)YEAR ?(?:[-–—]|to|bis) ?YEAR(?!\d))");
    static const auto twoDigitsMore = namePattern(R"((?<!\d)YEAR[-–](\d\d)(?!\d))");
    static const auto about =
        namePattern(R"((?:(?<!\pL)(?:about|around|circa|approx|ca|c|um|vers)\.? ?|~)YEAR(?!\d))");
    static const auto numbered = namePattern(R"(^YEAR[-_ ]\d{2,3}$)");
    static const auto year = namePattern(R"((?<!\d)YEAR(?!\d))");
    if (const auto match = about.match(name); match.hasMatch() && name != match.captured().remove(' '))
        return wholeYears(numberAt(match, 1) - kYearsAroundAbout, numberAt(match, 1) + kYearsAroundAbout);

    const QString rest = withoutCounters(name, owner);
    if (const auto match = range.match(rest); match.hasMatch() && numberAt(match, 1) <= numberAt(match, 2))
        return wholeYears(numberAt(match, 1), numberAt(match, 2));
    // 1975.jpg may well follow 1974.jpg, and 1975-03.jpg is the year's third picture as likely as its March.
    if (owner == NameOf::File && !describesItsPicture(rest)) return daysOf(numberAt(numbered.match(name), 1));
    if (const auto match = twoDigitsMore.match(rest); match.hasMatch()) {
        const int first = numberAt(match, 1);
        if (const FoundDays month = daysOf(first, numberAt(match, 2))) return month;
        const int last = first / 100 * 100 + numberAt(match, 2);
        if (last > first && last - first <= kWidestListOfYears) return wholeYears(first, last);
    }
    QList<int> years;
    for (auto matches = year.globalMatch(rest); matches.hasNext();) years << numberAt(matches.next(), 1);
    if (years.isEmpty()) return {};
    const auto [first, last] = std::ranges::minmax(years);
    return last - first <= kWidestListOfYears ? FoundDays(wholeYears(first, last)) : std::nullopt;
}

}  // namespace

std::optional<DayRange> daysOf(int year, int month, int day) {
    const QDate first(year, std::max(month, 1), month > 0 ? std::max(day, 1) : 1);
    if (!first.isValid()) return {};
    if (month == 0) return wholeYears(year, year);
    return DayRange{first, day == 0 ? first.addMonths(1).addDays(-1) : first};
}

int monthCalled(const QString& word) {
    static const QHash<QString, int> months = [] {
        QHash<QString, int> table{{"sept", 9}};
        for (int month = 1; month <= 12; ++month) {
            table[QLocale::c().monthName(month, QLocale::ShortFormat).toLower()] = month;
            for (const char* language : {"en", "de", "fr", "es", "it", "nl", "pt", "sv"})
                table[QLocale(language).standaloneMonthName(month).toLower()] = month;
        }
        return table;
    }();
    return months.value(word.toLower());
}

std::optional<DayRange> dateInName(const QString& name, NameOf owner) {
    // Most names end here, which keeps a large library quick to open.
    static const QRegularExpression mayHoldOne(R"((?<!\d)(?:18|19|20)\d\d|[3-9]0['’]?[sSeE]|1\d{12})");
    if (!name.contains(mayHoldOne)) return {};
    // Identifiers hold digits by chance, and "born 1920" is not about the picture.
    static const auto notItsDate = namePattern(
        R"([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?<![\d\pL])(?!\d+(?:dec|feb)\d+\b|\d{8}[a-f]\b|\d++(?![a-f]))[\da-f]{8,}(?![\d\pL])|)"
        R"(^\d+_\d+_\d+_[no]$|(?<!\pL)(?:born|died|b\.|d\.|geb\.|before|after|pre|post|since|until)[-_ ]*YEAR)");
    const QString text = name.normalized(QString::NormalizationForm_C).remove(notItsDate);
    if (const FoundDays days = dayInDigits(text)) return days;
    if (const FoundDays days = monthInWords(text)) return days;
    if (const FoundDays days = decadeIn(withoutCounters(text, owner), owner)) return days;
    return yearsIn(text, owner);
}

}  // namespace likeness::photos
