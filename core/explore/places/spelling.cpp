#include "core/explore/places/spelling.h"

#include <QVarLengthArray>

#include <algorithm>

namespace likeness::explore {

QString caseless(const QString& text) {
    return text.simplified().toCaseFolded().normalized(QString::NormalizationForm_C);
}

QString looseSpelling(QStringView text) {
    // Most names are ASCII, which needs none of Unicode's tables.
    const bool isAscii = std::ranges::all_of(text, [](QChar letter) { return letter.unicode() < 128; });
    QString bare =
        isAscii ? text.toString() : text.toString().toCaseFolded().normalized(QString::NormalizationForm_D);
    QChar* const letters = bare.data();
    qsizetype kept = 0;
    for (const QChar letter : std::as_const(bare)) {
        const char16_t code = letter.unicode();
        if (code == u'.' || (!isAscii && letter.category() == QChar::Mark_NonSpacing)) continue;
        if (code != u'-' && !letter.isSpace())
            letters[kept++] = code >= u'A' && code <= u'Z' ? QChar(code + u'a' - u'A') : letter;
        else if (kept > 0 && letters[kept - 1] != u' ')
            letters[kept++] = u' ';
    }
    bare.truncate(kept > 0 && letters[kept - 1] == u' ' ? kept - 1 : kept);
    return bare;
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
