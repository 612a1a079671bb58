#include "core/common/dates/recollection.h"

#include <QRegularExpression>

#include <algorithm>

#include "core/common/dates/date_parser.h"
#include "core/common/dates/grammar.h"

namespace likeness::dates {
namespace {

/// "The sixties" becomes "the 60s".
QString withDecadesInDigits(QString words) {
    static const std::vector<std::pair<QRegularExpression, QString>> kDecades = [] {
        std::vector<std::pair<QRegularExpression, QString>> decades;
        // Downwards, since "soixante-dix" starts with "soixante".
        int decade = 90;
        for (const QString spellings :
             {"nineties neunzig quatre-vingt-dix noventa", "eighties achtzig quatre-vingts? ochenta",
              "seventies siebzig soixante-dix setenta", "sixties sechzig soixante sesenta",
              "fifties fünfzig cinquante cincuenta", "forties vierzig quarante cuarenta",
              "thirties drei(?:ß|ss)ig trente treinta"}) {
            const QStringList word = spellings.split(' ');
            const QString pattern = QString(R"(\b(?:%1|%2er(?:n|jahren?)?|ann[ée]es %3|años %4)\b)")
                                        .arg(word[0], word[1], word[2], word[3]);
            decades.emplace_back(
                QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                                QRegularExpression::UseUnicodePropertiesOption),
                QString::number(decade) + 's');
            decade -= 10;
        }
        return decades;
    }();
    for (const auto& [pattern, digits] : kDecades) words.replace(pattern, digits);
    return words;
}

/// "Christmas 62" and "'62" become 1962. A smaller number may be a day, or a year of this century.
QString withWholeYears(QString words) {
    static const QRegularExpression kShortYear(
        R"((\p{L}*)(?: del?| of)? ?(?<!\d)(['’]?)\K(3[2-9]|[4-9]\d)(?![\p{L}\d'’]))");
    const QRegularExpressionMatch year = kShortYear.match(words);
    const std::vector<Token> before = tokensOf(year.captured(1));
    if (year.capturedLength(2) > 0 || (!before.empty() && before[0].is(Month | Season)))
        words.insert(year.capturedStart(), "19");
    return words;
}

/// "3.5.68" becomes 1968-05-03, since whoever writes full stops puts the day first.
QString withDayFirst(QString words) {
    static const QRegularExpression kInDigits(
        R"((?<![\d./])(\d\d?)([./]) ?(\d\d?)\2 ?(\d{4}|3[2-9]|[4-9]\d)(?!\d))");
    const QRegularExpressionMatch date = kInDigits.match(words);
    if (!date.hasMatch()) return words;
    const QString year = (date.capturedLength(4) == 2 ? "19" : "") + date.captured(4);
    const std::optional<DateRange> day =
        DateRange::of(year.toInt(), date.captured(3).toInt(), date.captured(1).toInt());
    if (!day || date.captured(2) != ".")
        return words.replace(date.capturedStart(4), date.capturedLength(4), year);
    return words.replace(date.capturedStart(), date.capturedLength(), QString::fromStdString(day->text()));
}

}  // namespace

std::optional<DateRange> recollectedDate(const QString& words) {
    const QString text = withWholeYears(withDayFirst(withDecadesInDigits(words)));
    std::optional<DateRange> date = storedDate(text.toStdString());
    if (!date) {
        const std::vector<Token> tokens = tokensOf(text);
        const std::vector<FoundDate> found = findDates(tokens, Reading::Name);
        if (found.size() != 1 || isInDoubt(tokens, found[0].begin, found[0].end)) return std::nullopt;
        date = found[0].range;
        date->approximate = std::ranges::any_of(tokens, [](const Token& token) { return token.is(About); });
    }
    return isInFuture(*date) ? std::nullopt : date;
}

bool hasOnlyDateWords(const QString& words) {
    return std::ranges::none_of(tokensOf(withDecadesInDigits(words)), &Token::isOtherWord);
}

bool namesSeason(const QString& words) {
    return std::ranges::any_of(tokensOf(words), [](const Token& token) { return token.is(Season); });
}

bool startsWithMonthAndYear(const QString& words) {
    std::vector<Token> tokens = tokensOf(words);
    std::erase_if(tokens, [](const Token& token) { return token.is(Of); });
    return tokens.size() >= 2 && tokens[0].is(Month) && tokens[1].digits == 4;
}

}  // namespace likeness::dates
