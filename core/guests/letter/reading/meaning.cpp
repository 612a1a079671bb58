#include "core/guests/letter/reading/meaning.h"

#include "core/album/session/family_search.h"
#include "core/album/session/names.h"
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

void addAnswerAbout(people::FaceId face, const people::Statement& said, Meaning& meaning) {
    if (said.faces() != std::vector{face}) return;
    if (const auto* naming = said.as<people::Naming>()) meaning.who = people::Name{naming->name};
    if (said.as<people::Unrecognised>()) meaning.who = people::Choice::Unsure;
    if (said.as<people::Ignoring>()) meaning.who = people::Choice::Ignore;
    if (const auto* dating = said.as<people::Dating>())
        meaning.when = dating->date ? people::Answer(*dating->date) : people::Choice::Unsure;
}

Meaning meaningOfWords(const Entry& entry, const QString& recipient, const guests::KnownPeople& known) {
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
    if (!entry.isConfirmed &&
        (!meaning.guess.isEmpty() || !meaning.unread.isEmpty() ||
         (!meaning.who && !meaning.when && !meaning.story.isEmpty() && !entry.isTypedByOwner)))
        meaning.check =
            QObject::tr("No sure name or date was understood, so these words are kept as a story.");
    return meaning;
}

/// Holds what an entry's words say against what the album knows of the family and of the photo.
class Comparison {
public:
    Comparison(const Known& known, people::FaceId face, Meaning& meaning)
        : known_(known), family_(*known.album.family), face_(face), meaning_(meaning) {
        const library::Catalog& catalog = *known.album.catalog;
        if (const auto found = catalog.faces.find(face); found != catalog.faces.end()) {
            const library::Photo& photo = catalog.photos.at(found->second.photo);
            facesOfPhoto_ = photo.faces;
            sighting_ = {known.album.result->dateOf(photo.id, photo.dates), found->second.age};
        }
        if (const auto* date = meaning.when ? std::get_if<people::DateRange>(&*meaning.when) : nullptr) {
            sighting_.date = people::saidDate(*date, {});
            isDated_ = true;
        }
    }

    void findWhoIsMeant(const std::optional<people::Identity>& accepted) {
        auto* name = meaning_.who ? std::get_if<people::Name>(&*meaning_.who) : nullptr;
        if (!name) return;
        if (const people::Identity plain = album::personMeantBy(*name, known_.named).identity;
            !plain.empty()) {
            meant_ = family_.find(plain);
            return;
        }
        const QString written = QString::fromStdString(name->text);
        const std::vector<album::NameMatch> matches = album::searchFamily(family_, written, {sighting_});
        meant_ = linkedInTree(written, matches);
        if (meant_) return;

        QStringList names;
        for (const album::MemberId id : album::bearersAmong(family_, matches)) {
            if (names.size() == Meaning::kMostBearers) break;
            const album::Member member = family_[id];
            const QString about = family_.describe(id);
            names << member.name;
            meaning_.bearers.push_back({{member.name.toStdString(), member.identity},
                                        about.isEmpty() ? member.name : member.name + " (" + about + ')'});
            if (member.identity != accepted) continue;
            meant_ = id;
            *name = meaning_.bearers.back().name;
        }
        if (names.isEmpty())
            note(QObject::tr("“%1” becomes a new person.").arg(written));
        else if (!accepted)
            note(QObject::tr("“%1” becomes a new person, but may be %2.")
                     .arg(written, names.join(QObject::tr(" or "))));
        else if (meant_ && names.size() == 1)
            note(QObject::tr("“%1” is taken to be %2.").arg(written, names.first()));
    }

    /// Of whoever the entry names, and if it gives a date, of everybody who is confirmed in the photo.
    void checkLives() {
        if (!sighting_.date.isStated()) return;
        for (const album::MemberId id : family_.withFaces())
            if (isDated_ && id != meant_ && isConfirmedInPhoto(*family_.personOf(id))) checkLife(id);
        if (meant_) checkLife(*meant_);
    }

private:
    /// The tree's only bearer of a whole name, to whom the engine links it without being told.
    std::optional<album::MemberId> linkedInTree(const QString& name,
                                                const std::vector<album::NameMatch>& matches) const {
        if (std::ranges::count_if(matches, &album::NameMatch::isExact) != 1) return std::nullopt;
        const album::Member member = family_[matches.front().member];
        return member.inTree && album::bears(*member.inTree, name) ? std::optional(member.id) : std::nullopt;
    }

    bool isConfirmedInPhoto(const people::Person& person) const {
        const bool isFaceNamed = meaning_.who && std::holds_alternative<people::Name>(*meaning_.who);
        return !person.isNameGuessed &&
               std::ranges::any_of(person.timeline, [&](const people::Moment& moment) {
                   return moment.confirmedMember && (!isFaceNamed || moment.face != face_) &&
                          std::ranges::count(facesOfPhoto_, moment.face) > 0;
               });
    }

    void checkLife(album::MemberId id) {
        const album::Member member = family_[id];
        // Without the apparent age, which is no reason to doubt a relative.
        if (member.years().isEmpty() || album::Sighting{sighting_.date}.allows(member.born, member.died))
            return;
        note(QObject::tr("The date %1 lies outside the life of %2 (%3).")
                 .arg(dates::inWords(sighting_.date.range), member.name, member.years()));
    }

    void note(const QString& sentence) { meaning_.check = joined({meaning_.check, sentence}, " "); }

    const Known& known_;
    const album::Family& family_;
    people::FaceId face_;
    Meaning& meaning_;
    std::vector<people::FaceId> facesOfPhoto_;
    album::Sighting sighting_;  ///< with the entry's date, if it gives one
    bool isDated_ = false;
    std::optional<album::MemberId> meant_;
};

}  // namespace

Meaning meaningOf(const Entry& entry, people::FaceId face, const QString& recipient, const Known& known) {
    Meaning meaning = meaningOfWords(entry, recipient, known.named);
    Comparison comparison(known, face, meaning);
    comparison.findWhoIsMeant(entry.bearer);
    comparison.checkLives();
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
