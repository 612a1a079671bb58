#include "core/guests/letter/reading/free_text.h"

#include "core/common/dates/recollection.h"
#include "core/guests/letter/reading/numbering.h"
#include "core/guests/letter/reading/phrases.h"

namespace likeness::letter {
namespace {

/// Words up to this long are one answer, whatever full stops they have.
constexpr qsizetype kShortAnswer = 30;

/// Without what only joins them to their number, or to the next one.
QString trimmedWords(QString words) {
    static const QRegularExpression kJoints =
        phrasePattern(R"(\A[\s:=.,)–—-]*(?:{is}\s+)?|(?:[\s,;*•–-]|\s{and})+\z)");
    return words.remove(kJoints);
}

/// "That's Ada." becomes "Ada".
QString bareAnswer(QString sentence) {
    static const QRegularExpression kFrame = phrasePattern(R"(\A(?:{it is}|{is})\s+|[\s.!]+\z)");
    return sentence.remove(kFrame).simplified();
}

QStringList sentencesOf(QString words) {
    static const QRegularExpression kWrapped = phrasePattern(R"((?-i)(?<=[^\n]{60})\n|\n(?=\h*\p{Ll}))");
    // Not after "ca.", "St." or the day in "10. Juni".
    static const QRegularExpression kEnd =
        phrasePattern(R"((?-i)(?<=[\p{L}\d]{3}[.!?]|\b\p{Lu}[aeiouy][.!?])\h+(?=[\p{Lu}¡¿])|\s*\n\s*)");
    return words.replace(kWrapped, " ").split(kEnd);
}

/// A birth is not the photo's date.
bool givesDate(const QString& words) {
    static const QRegularExpression kLifeEvent = phrasePattern("{born}");
    return !words.contains(kLifeEvent) && dates::recollectedDate(words);
}

QString afterFirst(const QStringList& sentences) {
    return sentences.mid(1).join(' ').simplified();
}

Entry dateEntryOf(const QString& words) {
    const QString whole = words.simplified();
    const QStringList sentences = sentencesOf(words);
    // A few more words may change the date: "1961. I think."
    if (whole.size() <= kShortAnswer && givesDate(whole) &&
        dates::recollectedDate(whole) != dates::recollectedDate(sentences.first()))
        return {.date = bareAnswer(whole)};
    for (const QString& sentence : sentences)
        if (givesDate(bareAnswer(sentence)))
            return {.date = bareAnswer(sentence),
                    .story = sentence == sentences.first() ? afterFirst(sentences) : whole};
    if (saysOnlyUnknown(sentences.first())) return {.date = "?", .story = afterFirst(sentences)};
    return {.story = whole};
}

/// The name that a sentence starts with. Its `rest` is what follows.
QRegularExpressionMatch nameIn(const QString& sentence) {
    static const QString kWord = R"((?!I\b)[\p{Lu}\p{Lo}][\p{L}\p{M}.'’-]*+(?<!['’]s))";
    static const QRegularExpression kName = phrasePattern(
        R"((?-i)\A(?<kin>(?:{determiner}\h+(?:\p{L}+\h+)??|(?=\p{Ll})){kin},?\h+(?=\p{Lu}))?(?!{determiner}|{kin}(?!\h\p{Lu})))"
        R"((?<name>)" +
        kWord + R"((?:\h(?:{particle}\h)*)" + kWord +
        R"()*+|\p{Ll}+(?:[\h-]\p{Ll}+)?\z))"
        R"((?<rest>\z|\h*[,;:(–—-].*|\h{aside}.*))");
    return kName.match(sentence);
}

Entry nameEntryOf(const QString& words) {
    static const QRegularExpression kMeOrNobody =
        phrasePattern(R"(\A(?<name>{me}|{stranger})(?<rest>\z|\h*[,;(].*|\h{aside}.*))");
    static const QRegularExpression kDoubt = phrasePattern(R"({doubt}|{unknown}|\?)");
    const QString whole = words.simplified();
    const QStringList sentences = sentencesOf(words);
    const QString first = bareAnswer(sentences.first());
    if (givesDate(first) && dates::hasOnlyDateWords(first)) return dateEntryOf(words);
    if (saysOnlyUnknown(first)) return {.name = "?", .story = afterFirst(sentences)};

    QRegularExpressionMatch found = kMeOrNobody.match(first);
    if (!found.hasMatch()) {
        // Her own guess is not who it is, but her words are worth keeping.
        if (first.contains(kDoubt)) return {.story = whole};
        found = nameIn(first);
    }
    if (!found.hasMatch()) return givesDate(first) ? dateEntryOf(words) : Entry{.story = whole};
    const QString rest = trimmedWords(found.captured("rest"));
    const bool isDated = givesDate(rest) && dates::hasOnlyDateWords(rest);
    const bool saysMore = found.capturedLength("kin") > 0 || (!rest.isEmpty() && !isDated);
    return {found.captured("name"), isDated ? rest : QString(), saysMore ? whole : afterFirst(sentences)};
}

/// Where the answer ends, and a new paragraph, a farewell or her name begins.
qsizetype endOfAnswer(const QString& words, const QString& recipient) {
    static const QRegularExpression kEnd = phrasePattern(R"(\S\K\h*\n\h*\n|(?:\n|(?<=[.!])\h)\h*{farewell})");
    const qsizetype end = kEnd.match(words).capturedStart();
    if (end >= 0) return end;
    const QString body = words.trimmed();
    return body.endsWith('\n' + recipient, Qt::CaseInsensitive)
               ? words.lastIndexOf(recipient, -1, Qt::CaseInsensitive)
               : words.size();
}

void passOver(const QString& words, Reply& reply) {
    if (std::ranges::any_of(words, [](QChar each) { return each.isLetterOrNumber(); }))
        reply.passedOver << words.simplified();
}

/// A second name or date for a number corrects the first, and a second story goes on from it.
void addEntry(int number, const Entry& more, Reply& reply) {
    Entry& entry = reply.entries[number];
    for (QString Entry::*part : {&Entry::name, &Entry::date}) {
        if ((more.*part).isEmpty() || more.*part == entry.*part) continue;
        if (!(entry.*part).isEmpty()) passOver(QString::number(number) + ' ' + entry.*part, reply);
        entry.*part = more.*part;
    }
    entry.story = (entry.story + ' ' + more.story).trimmed();
}

}  // namespace

void readFreeText(const QString& text, Reply& reply) {
    const Letter& letter = reply.letter;
    for (const Passage& passage : passagesOf(text.normalized(QString::NormalizationForm_C), letter)) {
        const qsizetype end = endOfAnswer(passage.words, letter.recipient);
        const QString words = trimmedWords(passage.words.left(end));
        if (passage.numbers.empty() || words.isEmpty() || !letter.has(passage.numbers.front()) ||
            !letter.has(passage.numbers.back())) {
            passOver(passage.label + passage.words, reply);
            continue;
        }
        for (const int number : passage.numbers)
            addEntry(number,
                     passage.isStory           ? Entry{.story = words.simplified()}
                     : letter.asksName(number) ? nameEntryOf(words)
                                               : dateEntryOf(words),
                     reply);
        passOver(passage.words.mid(end), reply);
    }
}

}  // namespace likeness::letter
