#include "core/guests/family/guest_answer.h"

#include "core/album/session/protocol.h"
#include "core/guests/server/guest_list.h"

namespace likeness::guests {

people::Answer guestAnswer(const QJsonObject& reply, const people::Question& question) {
    constexpr int kLongestText = 100;
    const auto* who = question.as<people::WhoQuestion>();
    if (who && reply["answer"].toString() == "name" && reply.contains("suggestion")) {
        const qint64 index = reply["suggestion"].toInteger(-1);
        if (index < 0 || index >= std::ssize(who->likeliest))
            throw people::UnfitAnswer("There is no such suggestion.");
        return people::Name{who->likeliest[index].name, who->likeliest[index].identity};
    }
    QJsonObject tidied = reply;
    tidied["name"] = tidyName(reply["name"].toString());
    if (std::max(reply["name"].toString().size(), reply["date"].toString().size()) > kLongestText)
        throw people::UnfitAnswer("A name or date has at most " + std::to_string(kLongestText) + " letters.");
    return album::answerFrom(tidied, question);
}

}  // namespace likeness::guests
