#include "core/album/session/session.h"

#include <QDateTime>

#include "core/album/session/album.h"
#include "core/album/session/names.h"

namespace likeness::album {
namespace {

people::Step stepFor(const people::Question& question, const people::Answer& answer,
                     const std::string& answerer, people::Origin origin = people::Origin::Answer) {
    people::Step step = question.stepFor(answer);
    for (people::Statement& statement : step) {
        statement.answerer = answerer;
        statement.origin = origin;
    }
    return step;
}

}  // namespace

std::optional<people::Question> Session::next(people::Aim aim) {
    close(aim.answerer);
    aim.time = QDateTime::currentSecsSinceEpoch();
    std::vector<people::FaceId> taken;
    for (const auto& [answerer, question] : open_) std::ranges::copy(question.faces(), back_inserter(taken));
    std::optional<people::Question> question = album_.engine().next(aim, taken);
    if (!question) return std::nullopt;
    return reopen(std::move(*question), aim.answerer);
}

people::Question Session::reopen(people::Question question, const std::string& answerer) {
    question.id = lastId_ = std::max<std::int64_t>(lastId_, album_.answers()) + 1;
    return open_[answerer] = std::move(question);
}

bool Session::answer(std::int64_t question, people::Answer answer) {
    const auto open = std::ranges::find(open_, question, [](const auto& each) { return each.second.id; });
    if (open == open_.end()) return false;
    album_.apply(ownStepFor(open->second, std::move(answer), open->first), QObject::tr("Answer"));
    open_.erase(open);
    return true;
}

void Session::name(people::FaceId face, people::Name name, const std::string& answerer) {
    album_.apply(ownStepFor({people::WhoQuestion{face}}, std::move(name), answerer), QObject::tr("Answer"));
}

std::vector<qint64> Session::answerRemotely(std::vector<RemoteAnswer> answers,
                                            const std::vector<qint64>& replaced,
                                            const std::vector<people::Statement>& stories) {
    std::optional<std::vector<people::NamedPerson>> named;
    std::vector<people::Step> steps;
    for (RemoteAnswer& each : answers) {
        if (auto* name = std::get_if<people::Name>(&each.answer)) {
            if (!named) named = album_.engine().named();
            *name = personMeantBy(*name, *named);
            // A new person needs an identity at once, since the next of these answers may mean them too.
            if (name->identity.empty()) {
                name->identity = newIdentity();
                named->push_back({name->text, name->identity, 0,
                                  foldedName(QString::fromStdString(name->text)).toStdString()});
            }
        }
        steps.push_back(stepFor(each.question, each.answer, each.answerer, each.origin));
    }
    for (const people::Statement& story : stories) steps.push_back({story});
    return album_.applyRemote(std::move(steps), replaced);
}

people::Step Session::ownStepFor(const people::Question& question, people::Answer answer,
                                 const std::string& answerer) {
    if (auto* name = std::get_if<people::Name>(&answer))
        *name = personMeantBy(*name, album_.engine().named());
    return stepFor(question, answer, answerer);
}

}  // namespace likeness::album
