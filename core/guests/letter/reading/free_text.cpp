#include "core/guests/letter/reading/free_text.h"

#include "core/guests/family/words/phrases.h"
#include "core/guests/family/words/said_date.h"
#include "core/guests/letter/reading/numbering.h"

namespace likeness::letter {
namespace {

using guests::bareAnswer;
using guests::phrasePattern;

/// Words up to this long are one answer, whatever full stops they have.
constexpr qsizetype kShortAnswer = 30;

/// Without what only joins them to their number, or to the next one.
QString trimmedWords(QString words) {
    static const QRegularExpression kJoints =
        phrasePattern(R"(\A[\s:=.,)–—-]*(?:{is}\s+)?|(?:[\s,;*•–-]|\s{and})+\z)");
    return words.remove(kJoints);
}

QStringList sentencesOf(const QString& words) {
    // Not after "ca.", "St." or the day in "10. Juni".
    static const QRegularExpression kEnd =
        phrasePattern(R"((?-i)(?<=[\p{L}\d]{3}[.!?]|\b\p{Lu}[aeiouy][.!?]|\.\d\d[.!?])\h+(?=[\p{Lu}¡¿]))");
    return words.split(kEnd);
}

/// A birth is not the photo's date.
guests::SaidDate dateIn(const QString& words) {
    static const QRegularExpression kLifeEvent = phrasePattern("{born}");
    return words.contains(kLifeEvent) ? guests::SaidDate() : guests::readDate(bareAnswer(words));
}

/// After a name, brackets or a long span give the years of a life: "Lotte (1950-2010)".
bool datesThePhoto(const QString& afterName) {
    constexpr double kLongestSpan = 10;
    const guests::SaidDate said = dateIn(afterName);
    return said.isOnlyDate && !afterName.startsWith('(') &&
           (said.date->isOpen() || said.date->years() <= kLongestSpan);
}

QString afterFirst(const QStringList& sentences) {
    return sentences.mid(1).join(' ');
}

Entry dateEntryOf(const QString& words) {
    const QStringList sentences = sentencesOf(words);
    // A few more words may change the date: "1961. I think."
    if (const guests::SaidDate whole = dateIn(words);
        words.size() <= kShortAnswer && whole.isOnlyDate && whole.date != dateIn(sentences.first()).date)
        return {.date = bareAnswer(words)};
    for (const QString& sentence : sentences)
        if (dateIn(sentence).standsAlone)
            return {.date = bareAnswer(sentence),
                    .story = sentence == sentences.first() ? afterFirst(sentences) : words};
    if (guests::saysOnlyUnknown(sentences.first())) return {.date = "?", .story = afterFirst(sentences)};
    for (const QString& sentence : sentences)
        if (dateIn(sentence).date) return {.date = bareAnswer(sentence), .story = words, .isGuessed = true};
    return {.story = words};
}

Entry nameEntryOf(const QString& words, const guests::KnownPeople& known) {
    using enum guests::SaidName::Kind;
    const QStringList sentences = sentencesOf(words);
    if (dateIn(sentences.first()).isOnlyDate) return dateEntryOf(words);
    const guests::SaidName said = guests::readName(bareAnswer(sentences.first()), known);
    if (said.kind == Unknown) return {.name = "?", .story = afterFirst(sentences)};
    if (said.kind == Guess) return {.name = said.name, .story = words, .isGuessed = true};
    if (said.kind == Unread)
        return dateIn(sentences.first()).date ? dateEntryOf(words) : Entry{.story = words};
    const QString rest = trimmedWords(said.rest);
    const bool isDated = datesThePhoto(rest);
    const bool saysMore = said.namesKin || (!rest.isEmpty() && !isDated);
    return {said.name, isDated ? rest : QString(), saysMore ? words : afterFirst(sentences)};
}

/// Whether a mail program, and not the writer, broke the text after this line.
bool isWrapped(const QString& line, const QString& next) {
    constexpr qsizetype kShortest = 50;
    constexpr qsizetype kShortestBeforeCapital = 60;
    constexpr qsizetype kLongest = 80;
    static const QRegularExpression kSentenceEnd(R"([.!?]\s*\z)");
    if (next.isEmpty()) return false;
    if (next.front().isLower()) return line.size() >= kShortest;
    return line.size() >= kShortestBeforeCapital && line.size() <= kLongest && !line.contains(kSentenceEnd);
}

/// Where the answer ends: with its line, or where a farewell or talk of another picture begins.
qsizetype endOfAnswer(const Passage& passage, const Letter& letter) {
    static const QRegularExpression kEnd = phrasePattern(R"(\S\K\h*\n\h*\n|(?:\n|(?<=[.!])\h)\h*{farewell})");
    static const QRegularExpression kWords(R"([\p{L}\p{N}?])");
    const QString words = passage.words.left(kEnd.match(passage.words).capturedStart());
    if (passage.isStory) return words.size();
    const QStringList lines = words.split('\n');
    qsizetype end = lines.first().size();
    for (qsizetype next = 1; next < lines.size(); ++next) {
        const QString line = (next == 1 ? passage.label : QString()) + lines[next - 1];
        if (words.first(end).contains(kWords) && !isWrapped(line, lines[next].trimmed())) break;
        end += 1 + lines[next].size();
    }
    return sentenceAboutNumber(words.first(end), letter);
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
    entry.isGuessed |= more.isGuessed;
    entry.story = (entry.story + ' ' + more.story).trimmed();
}

}  // namespace

void readFreeText(const QString& text, const guests::KnownPeople& known, Reply& reply) {
    const Letter& letter = reply.letter;
    for (const Passage& passage : passagesOf(text.normalized(QString::NormalizationForm_C), letter)) {
        const qsizetype end = endOfAnswer(passage, letter);
        const QString words = trimmedWords(passage.words.left(end)).simplified();
        if (passage.numbers.empty() || words.isEmpty() || !letter.has(passage.numbers.front()) ||
            !letter.has(passage.numbers.back())) {
            passOver(passage.label + passage.words, reply);
            continue;
        }
        for (const int number : passage.numbers)
            addEntry(number,
                     passage.isStory           ? Entry{.story = words}
                     : letter.asksName(number) ? nameEntryOf(words, known)
                                               : dateEntryOf(words),
                     reply);
        passOver(passage.words.mid(end), reply);
    }
}

}  // namespace likeness::letter
