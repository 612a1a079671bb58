#include "core/album/session/names.h"

#include <QUuid>

namespace likeness::album {

QString cleanName(const QString& typed) {
    return typed.simplified().normalized(QString::NormalizationForm_C);
}

QString foldedName(const QString& name) {
    QString folded;
    for (const QChar letter :
         QString(name).remove(u'´').normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        // Only the accents of European scripts go. In others a mark makes another letter.
        const bool isAccent = letter.unicode() >= 0x300 && letter.unicode() <= 0x36f;
        if (isAccent || QStringView(u"'‘’ʼ`.,").contains(letter) || letter.category() == QChar::Other_Format)
            continue;
        folded += letter.category() == QChar::Punctuation_Dash ? QChar(' ') : letter;
    }
    return folded.replace(u'ß', "ss").simplified();
}

people::Identity newIdentity() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
}

people::Name personMeantBy(const people::Name& typed, const std::vector<people::NamedPerson>& named) {
    const QString text = cleanName(QString::fromStdString(typed.text));
    const std::string folded = foldedName(text).toStdString();
    std::vector<people::Name> meant;
    for (const people::NamedPerson& person : named)
        if (typed.identity.empty() ? folded == person.folded : typed.identity == person.identity)
            meant.push_back({person.name, person.identity});
    if (meant.size() > 1)
        std::erase_if(meant, [&](const people::Name& each) { return each.text != text.toStdString(); });
    if (meant.size() == 1) return meant.front();
    const auto goesBy = [&](const people::NamedPerson& person) {
        return std::ranges::count(person.aliases, typed.identity.empty() ? folded : typed.identity) > 0;
    };
    if (const auto other = std::ranges::find_if(named, goesBy);
        meant.empty() && std::ranges::count_if(named, goesBy) == 1)
        return {other->name, other->identity};
    return {text.toStdString(), meant.empty() ? typed.identity : people::Identity()};
}

}  // namespace likeness::album
