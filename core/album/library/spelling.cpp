#include "core/album/library/spelling.h"

namespace likeness::library {

QString cleanName(const QString& typed) {
    return typed.simplified().normalized(QString::NormalizationForm_C);
}

QString foldedName(const QString& name) {
    QString folded;
    for (const QChar letter :
         QString(name).remove(u'´').normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        // Only the accents of European scripts go. In others a mark makes another letter.
        const bool isAccent = letter.unicode() >= 0x300 && letter.unicode() <= 0x36f;
        if (isAccent || QStringView(u"'‘’ʼ`.").contains(letter) || letter.category() == QChar::Other_Format)
            continue;
        folded += letter.category() == QChar::Punctuation_Dash ? QChar(' ') : letter;
    }
    return folded.replace(u'ß', "ss").simplified();
}

}  // namespace likeness::library
