#include "core/guests/letter/writing/questions.h"

#include <QRandomGenerator>

#include <deque>

#include "core/album/exports/presence.h"
#include "core/common/dates/in_words.h"
#include "core/common/io/failure.h"
#include "core/guests/family/party.h"
#include "core/guests/server/guest_list.h"

namespace likeness::letter {
namespace {

using FaceIds = std::vector<people::FaceId>;

/// Asks the engine again and again, as if each question so far were open on somebody's phone.
class QuestionPicker {
public:
    QuestionPicker(album::Album& album, const QString& recipient, people::Goal goal, std::string_view kind)
        : album_(album),
          aim_{.goal = goal,
               .kinds = {std::string(kind)},
               .answerer = recipient.toStdString(),
               .mayTest = false} {}

    /// The face of the next question, which joins picked() unless its photo has been deleted.
    std::optional<people::FaceId> pick(std::optional<people::FaceId> person = {}) {
        aim_.focus = person;
        const std::optional<people::Question> question = album_.engine().next(aim_, taken_);
        const people::FaceId face = question ? question->faces().front() : 0;
        if (!question || std::ranges::count(taken_, face) > 0) return std::nullopt;
        const library::Catalog& catalog = album_.catalog();
        const bool isAboutPhoto = question->as<people::WhenQuestion>() != nullptr;
        std::ranges::copy(
            isAboutPhoto ? catalog.photos.at(catalog.faces.at(face).photo).faces : FaceIds{face},
            std::back_inserter(taken_));
        if (exports::isFacePresent(catalog, face)) picked_.push_back(face);
        return face;
    }
    bool wantsMore(int most) const {
        constexpr int kMostTaken = 1000;  // a drive that is unplugged would have it try every face
        return std::ssize(picked_) < most && std::ssize(taken_) < kMostTaken;
    }
    const FaceIds& picked() const { return picked_; }

private:
    album::Album& album_;
    people::Aim aim_;
    FaceIds taken_;
    FaceIds picked_;
};

FaceIds facesToName(album::Album& album, const QString& recipient) {
    QuestionPicker picker(album, recipient, people::Goal::People, people::WhoQuestion::kKind);
    while (picker.wantsMore(Letter::kMostToName))
        if (!picker.pick()) break;
    return picker.picked();
}

FaceIds facesToDate(album::Album& album, const QString& recipient) {
    QuestionPicker picker(album, recipient, people::Goal::Years, people::WhenQuestion::kKind);
    while (picker.wantsMore(Letter::kMostToDate))
        if (!picker.pick()) break;
    // The engine would now wait for an answer about each of these people. A letter cannot, and goes round
    // again.
    std::deque<people::FaceId> people(picker.picked().begin(), picker.picked().end());
    for (; !people.empty() && picker.wantsMore(Letter::kMostToDate); people.pop_front())
        if (picker.pick(people.front())) people.push_back(people.front());
    return picker.picked();
}

/// Consonants, so that it is neither a word nor a number of the reply that quotes it.
QString newCode() {
    constexpr int kLength = 6;
    const QString letters = "BCDFGHJKLMNPQRSTVWXZ";
    QString code;
    while (code.size() < kLength) code += letters[QRandomGenerator::system()->bounded(letters.size())];
    return code;
}

}  // namespace

Letter chooseQuestions(album::Album& album, const QString& recipient) {
    exports::requireSomePhoto(album.catalog());
    Letter letter{newCode(), recipient, QDateTime::currentSecsSinceEpoch(), facesToName(album, recipient),
                  facesToDate(album, recipient)};
    if (letter.size() == 0)
        throw io::Failure(
            QObject::tr("No face is left for %1 to name, and no photo to date.").arg(recipient));
    for (const Letter& earlier : album.letters())
        if (earlier.recipient == recipient && earlier.toName == letter.toName &&
            earlier.toDate == letter.toDate)
            letter.code = earlier.code;
    return letter;
}

QString titleOf(const Letter& letter) {
    return QObject::tr("For %1, %2").arg(letter.recipient, dates::inWords(dayOf(letter)));
}

dates::DateRange dayOf(const Letter& letter) {
    const QDate day = QDateTime::fromSecsSinceEpoch(letter.written).date();
    return dates::DateRange::ofDay(day.year(), day.month(), day.day());
}

QString recipientNamed(const QString& typed, const people::Result& result) {
    const QString name = guests::tidyName(typed);
    for (const QString& earlier : guests::answererNames(result))
        if (earlier.compare(name, Qt::CaseInsensitive) == 0) return earlier;
    if (const int most = guests::Limits().nameLength; name.isEmpty() || name.size() > most)
        throw io::Failure(QObject::tr("Give a name of up to %1 letters.").arg(most));
    return name;
}

}  // namespace likeness::letter
