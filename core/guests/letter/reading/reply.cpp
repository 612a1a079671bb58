#include "core/guests/letter/reading/reply.h"

#include "core/common/io/failure.h"
#include "core/guests/letter/reading/free_text.h"
#include "core/guests/letter/reading/quotation.h"
#include "core/guests/letter/reading/sealed_text.h"

namespace likeness::letter {
namespace {

constexpr qsizetype kLongestMessage = 1'000'000;

/// The letter whose code comes first in the message, or else the latest.
Reply emptyReplyTo(const std::vector<Letter>& letters, const QString& message, const QString& code) {
    if (!code.isEmpty()) return {letterWithCode(letters, code)};
    if (letters.empty())
        throw io::Failure(
            QObject::tr("This library has written no letter, so the numbers mean nothing here. "
                        "Open the folder that the letter was written from."));
    const auto placeOf = [&](const Letter& letter) {
        const qsizetype place = message.indexOf(letter.code, 0, Qt::CaseInsensitive);
        return place < 0 ? message.size() : place;
    };
    const Letter& first = *std::ranges::min_element(letters, {}, placeOf);
    return {.letter = first, .isLetterAssumed = letters.size() > 1 && placeOf(first) == message.size()};
}

/// A sealed reply, with any answers that were written around it: "P.S. 7 is Bo".
Reply withPostscript(Reply sealed, const QString& ownWords, const guests::KnownPeople& known) {
    if (sealed.letter.code.isEmpty()) return sealed;  // format 1 showed no numbers
    Reply amended = sealed;
    readFreeText(withoutSealedTexts(ownWords), known, amended);
    amended.isSealed = false;
    return amended.entries == sealed.entries ? sealed : amended;
}

}  // namespace

Reply readReply(album::Album& album, const QString& message, const QString& code) {
    if (message.contains(R"(id="likeness-letter")") || message.contains(R"(id="likeness-data")"))
        throw io::Failure(QObject::tr("This is the letter itself. Import the reply to it."));
    if (message.size() > kLongestMessage)
        throw io::Failure(QObject::tr("This is far too long for a reply. Paste only the answers."));
    const guests::KnownPeople known = album.engine().named();
    const QString ownWords = withoutQuotation(message);
    for (const QString& text : {ownWords, message})
        if (std::optional<Reply> sealed = readSealedText(album, text))
            return withPostscript(std::move(*sealed), ownWords, known);

    const std::optional<QString> damaged = codeOfSealedText(message);
    if (damaged && damaged->isEmpty())
        throw io::Failure(
            QObject::tr("These answers are damaged or cut short, so none was imported. Ask for "
                        "them again, from [LIKENESS] to [END]."));
    Reply reply = emptyReplyTo(album.letters(), message, damaged.value_or(code));
    reply.hasBrokenSeal = damaged.has_value();
    readFreeText(withoutSeals(damaged && !codeOfSealedText(ownWords) ? withoutQuoteMarks(message) : ownWords),
                 known, reply);
    if (reply.entries.empty())
        throw io::Failure(
            QObject::tr("There are no answers here. Each starts with a number from 1 to %1, as in "
                        "“1 is Ada”. Quoted text does not count.")
                .arg(reply.letter.size()));
    return reply;
}

}  // namespace likeness::letter
