#include "core/guests/family/words/said_name.h"

#include "core/album/session/names.h"
#include "core/guests/family/words/phrases.h"
#include "core/guests/family/words/said_date.h"

namespace likeness::guests {
namespace {

constexpr qsizetype kLongestName = 100;

/// The name that the words start with, between what may lead up to it and the `rest`.
QRegularExpressionMatch leadingName(const QString& words) {
    static const QString kWord = R"((?!I\b)[\p{Lu}\p{Lo}<][\p{L}\p{M}.'’<>/-]*+(?<!['’]s))";
    static const QRegularExpression kName = phrasePattern(
        R"((?-i)\A(?:(?<kin>(?:{determiner}\h+(?:\p{L}+\h+)??|(?=\p{Ll})){kin},?\h+(?=\p{Lu})))"
        R"(|(?<article>{determiner}\h+(?:\p{Ll}+\h+)?(?=\p{Lu})))?)"
        R"((?!{determiner}|{also}|{kin}(?!\h\p{Lu}))(?<name>)" +
        kWord + R"((?:\h(?:{particle}\h)*)" + kWord +
        R"()*+(?:\h(?!(?:18|19|20)\d\d\b)\d+\z)?|(?!.*(?:{aside}|{and}|{is}|{kin}))\p{Ll}+(?:[\h-]\p{Ll}+)?\z))"
        R"((?<rest>\z|\h*[,;:(–—-].*|\h(?:{aside}|\d{4}).*))");
    return kName.match(words);
}

/// German writes nouns as it writes names: "Schulfreundin", "Adas Tochter".
bool mayDescribe(const QString& name) {
    static const QRegularExpression kOwned = phrasePattern(R"([s'’]\h{kin}\z)");
    static const QRegularExpression kKin = phrasePattern(R"(\A{kin}\z)");
    constexpr qsizetype kShortestPart = 6;  // shorter ones end many names: "Alison", "Hermann"
    if (name.contains(' ')) return name.contains(kOwned);
    for (qsizetype length = kShortestPart; length < name.size(); ++length)
        if (name.first(length).contains(kKin) || name.last(length).contains(kKin)) return true;
    return false;
}

/// Empty unless the words mention exactly one known person.
QString mentionedName(const QString& words, const KnownPeople& known) {
    static const QRegularExpression kMarks(R"([?¿!;:()])");
    const QString folded = ' ' + album::foldedName(QString(words).replace(kMarks, " ")) + ' ';
    QStringList names;
    for (const people::NamedPerson& person : known)
        if (folded.contains(' ' + QString::fromStdString(person.folded) + ' '))
            names << QString::fromStdString(person.name);
    return names.size() == 1 ? names.first() : QString();
}

/// The name after a few words that may describe its bearer: "little Mary Rice", but not "in Paris".
QString describedName(QString words) {
    static const QRegularExpression kDescription =
        phrasePattern(R"((?-i)\A(?:(?!{aside}|{and}|{kin})\p{Ll}+\h){1,3}(?=\p{Lu}))");
    if (!words.contains(kDescription) || readDate(words.remove(kDescription)).isOnlyDate) return {};
    const QString name = leadingName(words).captured("name");
    return name.size() > kLongestName ? QString() : name;
}

}  // namespace

std::optional<people::Answer> SaidName::answer(const people::Name& self) const {
    if (!isPlain()) return std::nullopt;
    if (kind == Kind::Name) return people::Name{name.toStdString()};
    if (kind == Kind::Me) return self;
    return kind == Kind::Stranger ? people::Choice::Ignore : people::Choice::Unsure;
}

bool isKnownName(const QString& name, const KnownPeople& known) {
    const std::string folded = album::foldedName(name).toStdString();
    return std::ranges::any_of(known, [&](const people::NamedPerson& person) {
        return person.folded == folded || std::ranges::count(person.aliases, folded) > 0;
    });
}

SaidName readName(const QString& words, const KnownPeople& known) {
    using enum SaidName::Kind;
    static const QRegularExpression kPadding =
        phrasePattern(R"(\A{not}\h[^,]+,\h*{but}\h+|\A{also}\h+|,?\h+{also}\z)");
    static const QRegularExpression kMeOrNobody =
        phrasePattern(R"(\A(?<name>(?<me>{me})|{stranger})(?<rest>\z|\h*[,;(].*|\h{aside}.*))");
    // With a capital inside a name, such a word is a part of it: "Mary O Brien".
    static const QRegularExpression kDoubt = phrasePattern(R"(\?|{unknown}|(?:\A|(?-i)(?=\p{Ll})){doubt})");

    if (isKnownName(words, known)) return {Name, words};
    const QString bare = bareAnswer(bareAnswer(words).remove(kPadding));
    if (saysOnlyUnknown(bare)) return {Unknown};
    if (const QRegularExpressionMatch found = kMeOrNobody.match(bare);
        found.hasMatch() && !found.captured("rest").contains(kDoubt))
        return {found.capturedLength("me") > 0 ? Me : Stranger, found.captured("name"),
                found.captured("rest")};
    // Her own guess is not who it is, so it is not even offered.
    if (bare.contains(kDoubt)) return {};
    if (isKnownName(bare, known)) return {Name, bare};

    const QRegularExpressionMatch found = leadingName(bare);
    const QString name = found.captured("name");
    if (name.isEmpty() || name.size() > kLongestName) {
        QString guess = describedName(bare);
        if (const QString mentioned = mentionedName(bare, known);
            !mentioned.isEmpty() && !guess.contains(mentioned))
            guess = mentioned;
        return {guess.isEmpty() ? Unread : Guess, guess};
    }
    const bool isPlain =
        isKnownName(name, known) || (found.capturedLength("article") == 0 && !mayDescribe(name));
    return {isPlain ? Name : Guess, name, found.captured("rest"), found.capturedLength("kin") > 0};
}

}  // namespace likeness::guests
