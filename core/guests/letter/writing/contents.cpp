#include "core/guests/letter/writing/contents.h"

#include <QRegularExpression>

#include "core/common/dates/in_words.h"

namespace likeness::letter {
namespace {

/// A greeting or a signature lies within this many characters of its end of a message.
constexpr qsizetype kLongestGreeting = 40;

bool mentions(const QString& words, const QString& name) {
    static const QRegularExpression kBetweenWords(R"([^\p{L}\p{M}]+)");
    const QStringList all = words.split(kBetweenWords);
    return std::ranges::any_of(name.split(kBetweenWords, Qt::SkipEmptyParts), [&](const QString& part) {
        return part.front().isUpper() && all.contains(part);
    });
}

}  // namespace

Wording wordingOf(const Letter& letter, const Cover& cover) {
    const languages::Language& language = cover.language;
    const QString message = cover.message.trimmed().remove('\r');
    QStringList examples;
    if (!letter.toName.empty()) examples << language.translate("Letter", "%1 is Anna").arg(1);
    if (!letter.toDate.empty())
        examples << language.translate("Letter", "%1 was 1961, at the wedding").arg(letter.toName.size() + 1);
    QString encouragement = language.translate(
        "Letter",
        "Skip whatever you do not know. Every answer helps, and so does any story that comes to mind.");
    // A folder may become disputed before the reply arrives, so every letter that asks for a date says this.
    if (!letter.toDate.empty())
        encouragement +=
            ' ' +
            language.translate("Letter", "A date may also settle the year of the photos kept with that one.");
    return {.language = language,
            .title = language.translate("Letter", "Can you help with these old photos?"),
            .fromAndTo = cover.fromAndTo(letter.recipient),
            .greeting = mentions(message.left(kLongestGreeting), letter.recipient)
                            ? QString()
                            : language.translate("Letter", "Hello %1,").arg(letter.recipient),
            .message = message.isEmpty()
                           ? language.translate(
                                 "Letter", "I am sorting old photos, and you may know what nobody else does.")
                           : message,
            .signature = mentions(message.right(kLongestGreeting), cover.sender) ? QString()
                                                                                 : cover.sender.simplified(),
            .sender = cover.sender.simplified(),
            .howTitle = language.translate("Letter", "How to answer"),
            .count = language.translate("Letter", "There are %n picture(s), each with a number.", nullptr,
                                        letter.size()),
            .examples = examples,
            .encouragement = encouragement,
            .who = language.translate("Letter", "Who is this?"),
            .when = language.translate("Letter", "About when was this taken?"),
            .story = language.translate("Letter", "What do you remember?"),
            .thanks = language.translate("Letter", "Thank you!"),
            .reference = language.translate("Letter", "Letter %1 of %2")
                             .arg(letter.code, dates::inWords(dayOf(letter), language))};
}

}  // namespace likeness::letter
