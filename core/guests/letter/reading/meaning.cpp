#include "core/guests/letter/reading/meaning.h"

#include "core/common/dates/in_words.h"
#include "core/guests/family/words/phrases.h"
#include "core/guests/family/words/said_date.h"
#include "core/guests/server/guest_list.h"

namespace likeness::letter {
namespace {

QString joined(QStringList parts, const QString& joint) {
    parts.removeAll(QString());
    return parts.join(joint);
}

QString checkOf(const Meaning& meaning, const Entry& entry, const guests::KnownPeople& known) {
    if (entry.isConfirmed) return {};
    if (!meaning.guess.isEmpty() || !meaning.unread.isEmpty() ||
        (!meaning.who && !meaning.when && !meaning.story.isEmpty() && !entry.isTypedByOwner))
        return QObject::tr("No sure name or date was understood, so these words are kept as a story.");
    const auto* name = meaning.who ? std::get_if<people::Name>(&*meaning.who) : nullptr;
    if (!name || guests::isKnownName(QString::fromStdString(name->text), known)) return {};
    return QObject::tr("“%1” becomes a new person.").arg(QString::fromStdString(name->text));
}

void addAnswerAbout(people::FaceId face, const people::Statement& said, Meaning& meaning) {
    if (said.faces() != std::vector{face}) return;
    if (const auto* naming = said.as<people::Naming>()) meaning.who = people::Name{naming->name};
    if (said.as<people::Unrecognised>()) meaning.who = people::Choice::Unsure;
    if (said.as<people::Ignoring>()) meaning.who = people::Choice::Ignore;
    if (const auto* dating = said.as<people::Dating>())
        meaning.when = dating->date ? people::Answer(*dating->date) : people::Choice::Unsure;
}

}  // namespace

Meaning meaningOf(const Entry& entry, const QString& recipient, const guests::KnownPeople& known) {
    const QString nameWords = guests::tidyName(entry.name);
    const QString dateWords = guests::tidyName(entry.date);
    const QString story = guests::tidyName(entry.story);
    const guests::SaidName name = guests::readName(nameWords, known);
    const guests::SaidDate date = guests::readDate(dateWords);
    const auto unlessTold = [&](const QString& words) { return story.contains(words) ? QString() : words; };

    Meaning meaning{.who = name.answer({recipient.toStdString()})};
    if (date.date) meaning.when = *date.date;
    if (guests::saysOnlyUnknown(dateWords)) meaning.when = people::Choice::Unsure;
    if (name.kind == guests::SaidName::Kind::Guess || entry.isGuessed) {
        Meaning guessed = meaning;
        if (name.kind == guests::SaidName::Kind::Guess) guessed.who = people::Name{name.name.toStdString()};
        if (entry.isConfirmed)
            meaning = guessed;
        else if (entry.isGuessed)
            meaning = {};
        meaning.guess = guessed.description(recipient);
    }
    if (meaning.when) meaning.occasion = unlessTold(date.occasion);
    const QString unreadDate = meaning.when ? QString() : dateWords;
    meaning.unread = joined({meaning.who ? QString() : nameWords, unreadDate}, " – ");
    const bool nameSaysMore = !meaning.who || (name.saysMore() && nameWords != name.name);
    meaning.story =
        joined({nameSaysMore ? unlessTold(nameWords) : QString(), unlessTold(unreadDate), story}, " – ");
    meaning.check = checkOf(meaning, entry, known);
    return meaning;
}

QString Meaning::description(const QString& recipient) const {
    QStringList parts;
    if (const auto* name = who ? std::get_if<people::Name>(&*who) : nullptr)
        parts << QObject::tr("This is %1.").arg(QString::fromStdString(name->text));
    else if (who)
        parts << (people::isChoice(*who, people::Choice::Ignore) ? QObject::tr("Not a face, or a stranger.")
                                                                 : QObject::tr("Does not know who."));
    if (const auto* date = when ? std::get_if<people::DateRange>(&*when) : nullptr)
        parts << QObject::tr("Taken: %1.").arg(dates::inWords(*date));
    else if (when)
        parts << QObject::tr("Does not know when.");
    if (const QString words = joined({occasion, story}, "”, “"); !words.isEmpty())
        parts << QObject::tr("%1 says: “%2”").arg(recipient, words);
    return parts.join(' ');
}

std::map<int, QString> answersSoFar(const album::Album& album, const Letter& letter) {
    const std::string recipient = letter.recipient.toStdString();
    std::map<int, Meaning> meanings;
    for (const people::Statement& said : album.log()) {
        if (said.origin != people::Origin::Letter || said.answerer != recipient) continue;
        const auto* story = said.as<people::Story>();
        for (int number = 1; number <= letter.size(); ++number) {
            const auto face = album.catalog().faces.find(letter.face(number));
            if (face == album.catalog().faces.end()) continue;
            Meaning& meaning = meanings[number];
            if (story && story->photo == face->second.photo)
                meaning.story = joined({meaning.story, QString::fromStdString(story->text)}, "”, “");
            addAnswerAbout(face->first, said, meaning);
        }
    }
    std::map<int, QString> described;
    for (const auto& [number, meaning] : meanings)
        if (const QString text = meaning.description(letter.recipient); !text.isEmpty())
            described[number] = text;
    return described;
}

}  // namespace likeness::letter
