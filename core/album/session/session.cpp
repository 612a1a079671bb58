#include "core/album/session/session.h"

#include "core/album/session/album.h"

namespace likeness::album {
namespace {

/// A name that exactly one person has, in any letter case, means that person.
people::Name resolved(const people::Name& typed, const std::vector<people::NamedPerson>& named) {
    const QString text =
        QString::fromStdString(typed.text).simplified().normalized(QString::NormalizationForm_C);
    std::vector<people::Name> meant;
    for (const people::NamedPerson& person : named) {
        if (typed.identity.empty()
                ? text.compare(QString::fromStdString(person.name), Qt::CaseInsensitive) == 0
                : typed.identity == person.identity)
            meant.push_back({person.name, person.identity});
    }
    return meant.size() == 1 ? meant.front() : people::Name{text.toStdString()};
}

}  // namespace

std::optional<people::Question> Session::next(const people::Aim& aim) {
    close(aim.answerer);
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
    album_.apply(stepFor(open->second, std::move(answer), open->first), QObject::tr("Answer"));
    open_.erase(open);
    return true;
}

void Session::name(people::FaceId face, people::Name name, const std::string& answerer) {
    album_.apply(stepFor({people::WhoQuestion{face}}, std::move(name), answerer), QObject::tr("Answer"));
}

std::int64_t Session::answerRemotely(const people::Question& question, people::Answer answer,
                                     const std::string& answerer) {
    return album_.applyRemote(stepFor(question, std::move(answer), answerer));
}

people::Step Session::stepFor(const people::Question& question, people::Answer answer,
                              const std::string& answerer) {
    if (auto* name = std::get_if<people::Name>(&answer)) *name = resolved(*name, album_.engine().named());
    people::Step step = question.stepFor(answer);
    for (people::Entry& entry : step) entry.answerer = answerer;
    return step;
}

}  // namespace likeness::album
