#include "core/explore/places/spelling.h"

#include <QVarLengthArray>

#include <algorithm>
#include <array>

namespace likeness::explore {
namespace {

constexpr char16_t kNotOneLetter = 0xFFFF;

/// In one case, without accents and full stops, and with plain spaces for hyphens and other spaces.
QString bareLetters(const QString& text) {
    QString bare = text.toCaseFolded().normalized(QString::NormalizationForm_D);
    bare.removeIf([](QChar letter) { return letter == u'.' || letter.category() == QChar::Mark_NonSpacing; });
    std::ranges::replace_if(
        bare, [](QChar letter) { return letter == u'-' || letter.isSpace(); }, QChar(u' '));
    return bare;
}

}  // namespace

QString caseless(const QString& text) {
    return text.simplified().toCaseFolded().normalized(QString::NormalizationForm_C);
}

void spellLoosely(QStringView text, QString& spelling) {
    // Most names need none of Unicode's own tables, which are slow.
    static const auto table = [] {
        std::array<char16_t, 0x500> letters{};  // Latin, Greek and Cyrillic
        for (std::size_t code = 0; code < letters.size(); ++code) {
            const QString bare = bareLetters(QString(QChar(char16_t(code))));
            letters[code] = bare.size() == 1 ? bare[0].unicode() : kNotOneLetter;
        }
        return letters;
    }();
    spelling.resize(text.size());
    QChar* letters = spelling.data();
    bool isInTable = true;
    for (const QChar letter : text) {
        if (letter == u'.') continue;
        const char16_t bare = letter.unicode() < table.size() ? table[letter.unicode()] : kNotOneLetter;
        isInTable &= bare != kNotOneLetter;
        *letters++ = bare;
    }
    if (isInTable)
        spelling.resize(letters - spelling.constData());
    else
        spelling = bareLetters(text.toString());
    if (spelling.contains(u' ')) spelling = std::move(spelling).simplified();
}

QString looseSpelling(QStringView text) {
    QString spelling;
    spellLoosely(text, spelling);
    return spelling;
}

int typosBetween(QStringView a, QStringView b, int most) {
    if (std::abs(a.size() - b.size()) > most) return most + 1;
    QVarLengthArray<int, 192> table(3 * (b.size() + 1));
    const auto cell = [&](qsizetype i, qsizetype j) -> int& { return table[i % 3 * (b.size() + 1) + j]; };
    for (qsizetype i = 0; i <= a.size(); ++i) {
        int least = cell(i, 0) = static_cast<int>(i);
        for (qsizetype j = 1; j <= b.size(); ++j) {
            int typos = cell(i, j - 1) + 1;
            if (i > 0)
                typos = std::min({typos, cell(i - 1, j) + 1, cell(i - 1, j - 1) + (a[i - 1] != b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                typos = std::min(typos, cell(i - 2, j - 2) + 1);
            least = std::min(least, cell(i, j) = typos);
        }
        if (least > most) return least;
    }
    return cell(a.size(), b.size());
}

}  // namespace likeness::explore
