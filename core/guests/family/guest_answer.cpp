#include "core/guests/family/guest_answer.h"

#include "core/album/session/protocol.h"
#include "core/guests/family/words/said_date.h"
#include "core/guests/server/guest_list.h"

namespace likeness::guests {
namespace {

GuestAnswer readAnswer(const QJsonObject& reply, const people::Question& question, const KnownPeople& known,
                       const people::Name& self) {
    const QString kind = reply["answer"].toString();
    const auto* who = question.as<people::WhoQuestion>();
    if (who && kind == "me" && !self.text.empty()) return {self};
    if (who && kind == "name" && reply.contains("suggestion")) {
        const qint64 index = reply["suggestion"].toInteger(-1);
        if (index < 0 || index >= std::ssize(who->likeliest))
            throw people::UnfitAnswer("There is no such suggestion.");
        return {people::Name{who->likeliest[index].name, who->likeliest[index].identity}};
    }
    if (who && kind == "name") {
        const QString words = tidyName(reply["name"].toString());
        if (words.isEmpty()) return {people::Name()};
        const SaidName said = readName(words, known);
        if (said.kind == SaidName::Kind::Me && self.text.empty()) return {people::Choice::Unsure, words};
        return {said.answer(self).value_or(people::Choice::Unsure), said.saysMore() ? words : QString()};
    }
    if (const SaidDate said = readDate(tidyName(reply["date"].toString())); kind == "date" && said.date)
        return {*said.date, question.as<people::WhenQuestion>() ? said.occasion : QString(),
                people::Story::Topic::Occasion};
    return {album::answerFrom(reply, question)};
}

}  // namespace

GuestAnswer guestAnswer(const QJsonObject& reply, const people::Question& question, const KnownPeople& known,
                        const people::Name& self) {
    constexpr int kLongestText = 100;
    if (std::max(reply["name"].toString().size(), reply["date"].toString().size()) > kLongestText)
        throw people::UnfitAnswer("A name or date has at most " + std::to_string(kLongestText) + " letters.");
    GuestAnswer read = readAnswer(reply, question, known, self);
    question.stepFor(read.answer);  // only to refuse what does not fit
    return read;
}

}  // namespace likeness::guests
