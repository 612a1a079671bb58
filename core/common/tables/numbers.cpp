#include "core/common/tables/numbers.h"

#include <QRegularExpression>
#include <QString>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <string>

namespace likeness::tables {
namespace {

constexpr std::size_t kLongestNumber = 400;  // 1e308 written out in full still fits

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

std::optional<double> plainNumber(std::string_view text) {
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc::invalid_argument || end != text.data() + text.size()) return std::nullopt;
    if (error != std::errc::result_out_of_range) return value;
    const bool tiny = text.find("e-") != text.npos || text.find("E-") != text.npos;
    return tiny ? 0 : std::numeric_limits<double>::infinity();
}

/// `text` has no sign. Thousands must stand in threes, so that `12,5` is not 125.
std::optional<double> groupedNumber(std::string_view text, char decimalMark, char thousandsMark) {
    if (text.empty() || (!isDigit(text[0]) && text[0] != decimalMark)) return std::nullopt;
    std::size_t at = std::find_if_not(text.begin(), text.end(), isDigit) - text.begin();
    std::string plain(text.substr(0, at));
    const bool mayGroup = at <= 3 && text[0] != '0';
    const char mark = at < text.size() ? text[at] : decimalMark;
    if (mayGroup && (mark == thousandsMark || mark == ' ' || mark == '\'')) {
        for (; at < text.size() && text[at] == mark; at += 4) {
            const std::string_view group = text.substr(at + 1, 3);
            if (group.size() < 3 || !std::all_of(group.begin(), group.end(), isDigit)) return std::nullopt;
            plain += group;
        }
    }
    if (at < text.size() && isDigit(text[at])) return std::nullopt;
    for (const char c : text.substr(at)) {
        if (c == thousandsMark) return std::nullopt;
        plain += c == decimalMark ? '.' : c;
    }
    return plainNumber(plain);
}

/// Full-width digits, no-break spaces and typographic signs become their ASCII twins; a currency or per cent
/// sign goes.
std::string inAscii(QString cell) {
    static const QRegularExpression currency(R"(^([-+(]?)\p{Sc} ?| ?[\p{Sc}%]$)");
    return cell
        .replace(QChar(0x00b2), u'?')  // squares and cubes would turn into digits
        .replace(QChar(0x00b3), u'?')
        .normalized(QString::NormalizationForm_KC)
        .replace(QChar(0x2212), u'-')
        .replace(QChar(0x2013), u'-')
        .replace(QChar(0x2019), u'\'')
        .trimmed()
        .replace(currency, "\\1")
        .toStdString();
}

NumberReadings signedNumber(std::string_view text) {
    double sign = 1;
    if (text.size() > 2 && text.front() == '(' && text.back() == ')') {
        sign = -1;
        text = text.substr(1, text.size() - 2);
    } else if (text.starts_with('-') || text.starts_with('+')) {
        sign = text[0] == '-' ? -1 : 1;
        text.remove_prefix(1);
    } else if (text.ends_with('-')) {
        sign = -1;
        text.remove_suffix(1);
    }
    NumberReadings readings{groupedNumber(text, '.', ','), groupedNumber(text, ',', '.')};
    if (readings.withPoint) *readings.withPoint *= sign;
    if (readings.withComma) *readings.withComma *= sign;
    return readings;
}

/// `13.4°`, `W 0.12°`, `52°31′12″ N` or `52 31 12 N`. An angle has no thousands, so its mark is a decimal
/// one.
NumberReadings angleInDegrees(QString cell) {
    static const QRegularExpression spaced(R"(^(\d+)[ :](\d\d?)[ :]([\d.,]+) ?(?=[NSEW]$))");
    cell.replace(spaced, R"(\1°\2'\3")");
    static const QRegularExpression angle(
        R"(^([-+−NSEW]?) ?(\d+(?:[.,]\d+)?) ?[°º] ?(?:([0-5]?\d(?:[.,]\d+)?) ?['′’] ?)?)"
        R"((?:([0-5]?\d(?:[.,]\d+)?|60(?:[.,]0+)?) ?(?:""?|''|[″”]) ?)?([NSEW]?)$)");
    const QRegularExpressionMatch parts = angle.match(cell);
    const QString side = parts.captured(1) + parts.captured(5);
    if (!parts.hasMatch() || side.size() > 1) return {};
    const auto part = [&](int group) { return parts.captured(group).replace(u',', u'.').toDouble(); };
    const double sign = !side.isEmpty() && QString("-−SW").contains(side) ? -1 : 1;
    const double value = sign * (part(2) + part(3) / 60 + part(4) / 3600);
    NumberReadings readings;
    if (!cell.contains(u',')) readings.withPoint = value;
    if (!cell.contains(u'.')) readings.withComma = value;
    return readings;
}

}  // namespace

NumberReadings readNumber(std::string_view cell) {
    if (cell.empty() || cell.size() > kLongestNumber) return {};
    if (const auto plain = plainNumber(cell)) {
        const std::size_t point = cell.find('.');
        if (point == cell.npos) return {plain, plain};
        if (cell.size() - point != 4) return {plain, std::nullopt};
        return {plain, signedNumber(cell).withComma};
    }
    if (isDigit(cell[0]) && std::string_view("NSEW").find(cell.back()) != cell.npos)
        return angleInDegrees(QString::fromUtf8(QByteArrayView(cell)));
    const bool ascii = std::all_of(cell.begin(), cell.end(),
                                   [](unsigned char c) { return c < 0x80 && c != '$' && c != '%'; });
    if (ascii) return signedNumber(cell);
    const QString text = QString::fromUtf8(QByteArrayView(cell));
    return text.contains(u'°') || text.contains(u'º') ? angleInDegrees(text) : signedNumber(inAscii(text));
}

double likeliestNumber(const QString& cell) {
    const auto [withPoint, withComma] = readNumber(cell.toStdString());
    const double one = withPoint.value_or(NAN), other = withComma.value_or(NAN);
    return !withPoint || std::abs(other) < std::abs(one) ? other : one;
}

bool standsForNumber(std::string_view cell) {
    static const QRegularExpression missing(R"(^(n/?a|null|none|nil|\?|\\N|#(N/A|[A-Z/0]+[!?]))$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return readNumber(cell).any() ||
           (cell.size() <= 8 && missing.match(QString::fromUtf8(cell.data(), cell.size())).hasMatch());
}

}  // namespace likeness::tables
