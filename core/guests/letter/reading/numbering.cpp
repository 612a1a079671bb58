#include "core/guests/letter/reading/numbering.h"

#include "core/common/dates/recollection.h"
#include "core/guests/family/words/phrases.h"

namespace likeness::letter {

using guests::phrasePattern;

namespace {

/// Neither the start of "10.6.1975" or "60s", nor an age or a length of time.
const QString kNumber = R"((?<number>\d\d?)(?![\p{L}\p{N}'’]|[./-]\d\d?[./-]\d|\h+{unit}(?!\h+\d)))";
const QString kLabels = R"((?:(?:{label}\.?|#)\h*){0,3})";
constexpr qsizetype kNearby = 60;  // how many characters around a number can tell what it is

/// Numbers in the text, which may or may not start an answer.
struct Candidate {
    std::vector<int> numbers;
    qsizetype begin = 0;
    qsizetype end = 0;
};

/// Takes in the rest of "3, 5 and 9" or "3-6".
void extendList(const QString& text, Candidate& list) {
    static const QRegularExpression kNext = phrasePattern(
        R"(\A(?:\h*,\h*(?:{and}\h*)?|\h*{and}\h*|(?<range>[-–]|\h+{through}\h+)))" + kLabels + kNumber);
    for (;;) {
        const QRegularExpressionMatch next = kNext.match(text.mid(list.end, kNearby));
        const int number = next.captured("number").toInt();
        if (number <= list.numbers.back() ||
            dates::startsWithMonthAndYear(text.mid(list.end + next.capturedLength(), kNearby)))
            return;
        for (int each = next.capturedLength("range") > 0 ? list.numbers.back() + 1 : number; each <= number;
             ++each)
            list.numbers.push_back(each);
        list.end += next.capturedLength();
    }
}

/// `previous` is the last number that did, or 0. Most people answer in order, so that a higher one needs less
/// to speak for it.
bool startsAnswer(const QString& text, const Candidate& candidate, int previous,
                  const library::Letter& letter) {
    static const QRegularExpression kLineStart(R"(\n[\h*•–-]*\z)");
    static const QRegularExpression kClauseStart = phrasePattern(R"((?:[,;.!?]|{and})\s*\z)");
    static const QRegularExpression kSentenceStart(R"([.!?]\s+\z)");
    static const QRegularExpression kAfterYear(R"(\d{4}\W*\z)");
    static const QRegularExpression kVerb = phrasePattern(R"(\A\h*(?:=|:(?!\d\d\b)|,?\h*(?:{is}|{it is})))");
    static const QRegularExpression kLikeAnswer =
        phrasePattern(R"(\A[\h.,)–—-]*(?:(?-i)\p{Lu}|\p{Lo}|\d{4}|\?|{unknown}|{me}|{doubt}|\p{L}+\h\d{4}))");
    static const QRegularExpression kPlainAnswer =
        phrasePattern(R"(\A\h+(?:(?:\p{L}+\h){0,3}{unknown}|{me}))");
    static const QRegularExpression kEndsSentence(R"(\A[.!?])");
    static const QRegularExpression kGoesOn = phrasePattern(R"((?-i)\A\h+\p{Ll})");

    const qsizetype from = std::max<qsizetype>(0, candidate.begin - kNearby);
    const QString before = (from == 0 ? "\n" : "") + text.mid(from, candidate.begin - from);
    const QString after = text.mid(candidate.end, kNearby);
    const int number = candidate.numbers.front();
    const bool startsLine = before.contains(kLineStart);
    const bool startsClause = startsLine || before.contains(kClauseStart);
    const bool isFurther = number > previous && letter.has(number);

    if (text[candidate.end - 1] == ']') return true;
    if (number <= 31 && dates::startsWithMonthAndYear(after))
        return !letter.asksName(number) && (startsLine || (isFurther && before.contains(kAfterYear)));
    if (after.contains(kVerb)) return startsClause || isFurther;
    if (startsLine) return isFurther || after.contains(kLikeAnswer) || !after.contains(kGoesOn);
    if (startsClause && letter.has(number) && after.contains(kPlainAnswer)) return true;
    // In "Ada is in 13. Bo took it" the words about the number came before it.
    if (!startsClause && text[candidate.begin].isLetter() && after.contains(kEndsSentence)) return false;
    if (!isFurther) return letter.has(number) && before.contains(kSentenceStart) && after.contains(kGoesOn);
    if (after.contains(kLikeAnswer)) return startsClause || number == previous + 1;
    return after.contains(kGoesOn) &&
           (before.contains(kSentenceStart) || (startsClause && number == previous + 1));
}

}  // namespace

qsizetype sentenceAboutNumber(const QString& words, const library::Letter& letter) {
    static const QRegularExpression kSentence(R"([.!?]\s+\K(?:[^.!?]|(?<=\bN[or])\.)+)");
    static const QRegularExpression kMention =
        phrasePattern(R"((?:{label}|\bbei|#)\.?\h*)" + kNumber + R"((?![.,]\d))");
    for (const QRegularExpressionMatch& sentence : kSentence.globalMatch(words))
        for (const QRegularExpressionMatch& mention : kMention.globalMatch(sentence.captured()))
            if (letter.has(mention.captured("number").toInt()) &&
                !dates::startsWithMonthAndYear(
                    words.mid(sentence.capturedStart() + mention.capturedEnd(), kNearby)))
                return sentence.capturedStart();
    return words.size();
}

std::vector<Passage> passagesOf(const QString& text, const library::Letter& letter) {
    static const QRegularExpression kCandidate = phrasePattern(R"((?<![\p{L}\p{N}'’]|\d[./-]))" + kLabels +
                                                               R"([(\[]?)" + kNumber + R"((?:\+?\]|\))?)");
    // The first words of "The lady in 5 is Ada" are no part of the answer before.
    static const QRegularExpression kLeadIn =
        phrasePattern(R"((?<=\S)[.!?\n]\K\s*{determiner}(?:\h\p{L}+){1,2}\h\z)");
    std::vector<Passage> passages(1);
    qsizetype start = 0;
    qsizetype mentionEnd = 0;  // the 14 of "in 13 and 14" starts no answer if the 13 does not
    for (const QRegularExpressionMatch& match : kCandidate.globalMatch(text)) {
        if (match.capturedStart() < std::max(start, mentionEnd)) continue;
        Candidate candidate{{match.captured("number").toInt()}, match.capturedStart(), match.capturedEnd()};
        extendList(text, candidate);
        const std::vector<int>& last = passages.back().numbers;
        if (!startsAnswer(text, candidate, last.empty() ? 0 : last.front(), letter)) {
            if (text[candidate.begin].isLetter()) mentionEnd = candidate.end;
            continue;
        }
        const QString label = text.mid(candidate.begin, candidate.end - candidate.begin);
        passages.back().words = text.mid(start, candidate.begin - start);
        if (label.front().isLower()) passages.back().words.remove(kLeadIn);
        passages.push_back({candidate.numbers, label, {}, label.endsWith("+]")});
        start = candidate.end;
    }
    passages.back().words = text.mid(start);
    return passages;
}

}  // namespace likeness::letter
