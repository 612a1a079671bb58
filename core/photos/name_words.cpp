#include "core/photos/name_words.h"

#include "core/common/dates/vocabulary.h"
#include "core/photos/tags/name_dates.h"
#include "core/photos/tags/name_pattern.h"

namespace likeness::photos {
namespace {

QString withoutLooseEnds(QString words) {
    static const auto loose = namePattern(R"(\(\s*\)|^[-–,.\s]+|[-–,\s]+$|(?<=[-–,]) [-–,](?= ))");
    return words.remove(loose).simplified().remove(loose).replace(" ,", ",");
}

bool plays(const QString& word, unsigned roles) {
    const std::vector<dates::Token> tokens = dates::tokensOf(word);
    return tokens.size() == 1 && tokens.front().is(roles);
}

/// Where the date begins whose year is the word `year`. "Christmas" is an occasion, and so no part of it.
qsizetype startOfDate(const QStringList& words, qsizetype year) {
    static const auto day = namePattern(R"(^\d\d?(?:st|nd|rd|th|er|\.)?,?$)");
    const auto isDay = [&](qsizetype at) { return words.value(at).contains(day); };
    const auto isMonth = [&](qsizetype at) {
        return plays(words.value(at), dates::Month) && !plays(words.value(at - 1), dates::Companion);
    };
    qsizetype first = year;
    if (isMonth(first - 1))
        first -= isDay(first - 2) ? 2 : 1;
    else if (isDay(first - 1) && isMonth(first - 2))
        first -= 2;
    constexpr unsigned kLeading = dates::Of | dates::Filler | dates::About | dates::Early | dates::Mid |
                                  dates::Late | dates::DecadePrefix;
    // With a capital, "Al" and "Les" are people.
    while (plays(words.value(first - 1), kLeading) && !words[first - 1].front().isUpper()) --first;
    return first;
}

bool isByAPerson(QString words) {
    static const auto ofAnyFile = namePattern(
        R"((?<!\pL)(?:(?:PICTURE)s?|whatsapp|signal|telegram|snapchat|received|mmexport|camera|fullsizerender|)"
        R"(burst|cover|portrait|night|pano|panorama|collage|effects|animation|attachment|download|unnamed|unknown|)"
        R"(album|group|roll|film|box|batch|sheet|two|three|four|new|old|final|test|temp|faded|small|large|front|)"
        R"(back|original|and|the|from|for|with|von|und)(?!\pL))");
    // A few capitals are a camera's mode, such as HDR.
    static const QRegularExpression word(R"(\pL\p{Ll}{2}|\p{Lu}{5}|\p{Lo}{2}|\p{Han})");
    return words.remove(ofAnyFile).contains(word);
}

}  // namespace

QString withoutDate(const QString& stem, const std::optional<dates::DateRange>& inPath) {
    const std::optional<NameDate> own = inPath ? dateInName(stem, NameOf::File) : std::nullopt;
    if (!own || !own->range.overlaps(*inPath)) return stem;
    static const auto date =
        namePattern(R"(^\(?(?:c\.?|\d\d?[-.]){0,2}YEAR(?:'?s|er|(?:[-–.]?\d{1,4}){0,2})\)?[,.]?$)");
    static const auto beforeOrAfterYear = namePattern(R"((?<=\p{Ll}{3})[-_]?(?=YEAR)|(?<=\d{4})[-_](?=\pL))");
    QStringList words = QString(stem).replace(beforeOrAfterYear, " ").split(' ', Qt::SkipEmptyParts);
    for (qsizetype at = words.size() - 1; at >= 0; --at) {
        if (!words[at].contains(date)) continue;
        const qsizetype first = startOfDate(words, at);
        words.remove(first, at + 1 - first);
        at = first;
    }
    return withoutLooseEnds(words.join(' '));
}

QString wordsInName(const QString& stem, const std::optional<dates::DateRange>& inPath) {
    static const auto ofScreen =
        namePattern(R"(^(?:screen ?shot|bildschirmfoto|capture d.écran|captura de))");
    if (stem.contains(ofScreen)) return {};
    static const auto counter = namePattern(
        R"([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\(\d{1,3}\)|#\d+|)"
        R"((?<!\pL)(?:PICTURE)[-_.( ]*\d+(?:[-_]\d+)*\pL?(?!\pL)\)?|(?<=\p{Ll}{4})\d{1,3}(?![\d\pL]))");
    static const auto inNumber = namePattern(R"((?<=\d)_(?=\d\d?(?!\d)))");
    static const auto betweenWords = namePattern(R"((?<=\pL)-|-(?=\pL))");
    QString words = stem.normalized(QString::NormalizationForm_C).remove(counter);
    if (!stem.contains(' ') && !stem.contains('_')) words.replace(betweenWords, " ");
    words = withoutDate(words.replace(inNumber, "-").replace('_', ' '), inPath);

    // Letters among digits are a code, unless they make "21st" or "1960s".
    static const auto code = namePattern(
        R"((?<!\S)(?:0\d+|\d{5,}|[\d.-]{8,}|(?!\d+(?:st|nd|rd|th|'?s|er|e)\b)(?=\S*\d)(?=\S*[a-z])[!-~]+)(?!\S))");
    static const auto ofEditing = namePattern(
        R"(^copy of |(?:(?:^|[-\s]+)(?:copy|kopie|copie|copia|edit|edited|bearbeitet|crop|cropped|restored|scan|)"
        R"(scanned|(?-i:[ab]))(?: \d+)?)+\s*$)");
    words = withoutLooseEnds(words.remove(code).remove(ofEditing));
    return isByAPerson(words) ? words : QString();
}

}  // namespace likeness::photos
