#include "core/guests/letter/reading/filing.h"

#include <set>

#include "core/album/session/names.h"
#include "core/guests/letter/reading/meaning.h"
#include "core/guests/letter/writing/questions.h"

namespace likeness::letter {
namespace {

using people::Statement;

/// Whether one answerer's two statements answer the same question.
bool answersTheSame(const Statement& earlier, const Statement& now) {
    if (!earlier.isAnswer() || earlier.answerer != now.answerer || earlier.faces() != now.faces())
        return false;
    if (earlier.as<people::Ignoring>()) return true;
    return now.as<people::Dating>() ? earlier.as<people::Dating>() != nullptr : earlier.isAboutIdentity();
}

/// Gathers what is new in a reply, and what that replaces.
class Filing {
public:
    Filing(album::Album& album, const QString& answerer)
        : album_(album),
          answerer_(answerer.toStdString()),
          known_(Known::of(album)),
          everSaid_(album.withdrawnStatements()),
          filed_{answerer} {
        std::ranges::copy(album.log(), std::back_inserter(everSaid_));
    }

    void add(people::FaceId face, const Entry& entry) {
        if (entry.isEmpty()) return;
        const library::Catalog& catalog = album_.catalog();
        if (!catalog.faces.contains(face)) {
            ++filed_.gone;
            return;
        }
        const library::Photo& photo = catalog.photos.at(catalog.faces.at(face).photo);
        const people::Log before = entry.isTypedByOwner ? album_.log() : everSaid_;
        const Meaning meaning = meaningOf(entry, face, filed_.answerer, known_);
        const std::size_t answersBefore = answers_.size(), storiesBefore = stories_.size();
        if (meaning.who)
            addAnswer({people::WhoQuestion{face}}, *meaning.who, before,
                      entry.bearer ? std::vector<Bearer>() : meaning.bearers);
        if (meaning.when && addAnswer({people::WhenQuestion{face}}, *meaning.when, before))
            replaceOccasion(photo.id, meaning.occasion);
        addStory({photo.id, people::Story::Topic::Occasion, meaning.occasion.toStdString(), answerer_},
                 before);
        addStory({photo.id, people::Story::Topic::Story, meaning.story.toStdString(), answerer_}, before);
        ++(answers_.size() > answersBefore   ? filed_.numbersAnswered
           : stories_.size() > storiesBefore ? filed_.numbersTold
                                             : filed_.numbersKnown);
        if (!meaning.unread.isEmpty())
            filed_.unread << QObject::tr("“%1”, for %2").arg(meaning.unread, photo.paths.value(0));
    }

    Filed store() {
        filed_.added = static_cast<int>(answers_.size());
        filed_.stories = static_cast<int>(stories_.size());
        if (answers_.empty() && stories_.empty()) return filed_;
        album_.session().answerRemotely(std::move(answers_), {replaced_.begin(), replaced_.end()}, stories_);
        for (const people::Answerer& answerer : album_.engine().result()->answerers)
            if (answerer.name == answerer_) filed_.isBelieved = answerer.isBelieved;
        return filed_;
    }

private:
    /// A name among whose bearers nobody has chosen this time repeats an earlier answer that chose one.
    bool repeats(const Statement& now, const Statement& earlier, const std::vector<Bearer>& undecided) const {
        if (now.content.index() != earlier.content.index() || now.date() != earlier.date()) return false;
        const auto* naming = now.as<people::Naming>();
        if (!naming) return true;
        const people::Naming& before = *earlier.as<people::Naming>();
        const album::Family& family = *known_.album.family;
        const auto wasMeant = [&](const people::Identity& person) {
            return family.find(person) == family.find(before.person);
        };
        if (!naming->person.empty()) return wasMeant(naming->person);
        return album::foldedName(QString::fromStdString(naming->name)) ==
                   album::foldedName(QString::fromStdString(before.name)) ||
               std::ranges::any_of(undecided,
                                   [&](const Bearer& each) { return wasMeant(each.name.identity); });
    }

    /// Returns whether it is new.
    bool addAnswer(const people::Question& question, const people::Answer& answer, people::Log before,
                   const std::vector<Bearer>& undecided = {}) {
        Statement said = question.stepFor(answer).front();
        said.answerer = answerer_;
        if (std::ranges::any_of(before, [&](const Statement& earlier) {
                return answersTheSame(earlier, said) && repeats(said, earlier, undecided);
            })) {
            ++filed_.known;
            return false;
        }
        for (const Statement& earlier : album_.log())
            if (answersTheSame(earlier, said)) replaced_.insert(earlier.id);
        answers_.push_back({question, answer, answerer_, people::Origin::Letter});
        return true;
    }

    /// Null unless the answerer told it of that photo, in a letter.
    const people::Story* ownStory(const Statement& statement, people::PhotoId photo) const {
        const auto* story = statement.as<people::Story>();
        const bool isOwn = statement.origin == people::Origin::Letter && statement.answerer == answerer_;
        return story && isOwn && story->photo == photo ? story : nullptr;
    }

    /// The words of a date go with the date.
    void replaceOccasion(people::PhotoId photo, const QString& words) {
        for (const Statement& earlier : album_.log())
            if (const auto* story = ownStory(earlier, photo);
                story && story->topic == people::Story::Topic::Occasion && story->text != words.toStdString())
                replaced_.insert(earlier.id);
    }

    void addStory(const people::Story& story, people::Log before) {
        const auto isTheSame = [&](const Statement& earlier) {
            return ownStory(earlier, story.photo) && earlier.as<people::Story>()->text == story.text;
        };
        if (story.text.empty() || std::ranges::any_of(before, isTheSame) ||
            std::ranges::any_of(stories_, isTheSame))
            return;
        // One that they have gone on with replaces its beginning.
        for (const Statement& earlier : album_.log())
            if (const auto* begun = ownStory(earlier, story.photo);
                begun && begun->topic == story.topic && story.text.starts_with(begun->text))
                replaced_.insert(earlier.id);
        stories_.push_back({story, people::Origin::Letter, answerer_});
    }

    album::Album& album_;
    std::string answerer_;
    Known known_;
    std::vector<Statement> everSaid_;
    Filed filed_;
    std::vector<album::RemoteAnswer> answers_;
    std::vector<Statement> stories_;
    std::set<qint64> replaced_;
};

}  // namespace

Filed fileReply(album::Album& album, const Reply& reply) {
    Filing filing(album, recipientNamed(reply.letter.recipient, *album.engine().result()));
    for (const auto& [number, entry] : reply.entries) filing.add(reply.letter.face(number), entry);
    return filing.store();
}

QString Filed::summary() const {
    QStringList lines{QObject::tr("New answers from %1: %2.")
                          .arg(answerer, QString::number(numbersAnswered + numbersTold))};
    if (numbersTold > 0) lines << QObject::tr("Of these, kept only as a story: %1.").arg(numbersTold);
    if (!isBelieved)
        lines << QObject::tr("They contradict so much of what is known that they are kept, but not used.");
    if (numbersKnown > 0) lines << QObject::tr("Imported before: %1.").arg(numbersKnown);
    if (gone > 0) lines << QObject::tr("About faces that are no longer in the library: %1.").arg(gone);
    return lines.join(' ');
}

}  // namespace likeness::letter
