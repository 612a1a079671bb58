#include "core/album/session/session.h"

#include <QUuid>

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

people::Step stepFor(const people::Question& question, const people::Answer& answer,
                     const std::string& answerer) {
    people::Step step = question.stepFor(answer);
    for (people::Entry& entry : step) entry.answerer = answerer;
    return step;
}

}  // namespace

void Session::setPace() {
    constexpr std::size_t kCrowd = 12;
    constexpr std::size_t kFew = 4;
    // Few questions are open for a moment too, when many have answered at once.
    constexpr int kDealsToCalmDown = 12;
    if (open_.size() >= kCrowd) hurriedDeals_ = kDealsToCalmDown;
    if (open_.size() <= kFew && hurriedDeals_ > 0) --hurriedDeals_;
    album_.engine().setHurried(hurriedDeals_ > 0);
}

void Session::endHurry() {
    hurriedDeals_ = 0;
    setPace();
}

std::optional<people::Question> Session::next(const people::Aim& aim) {
    close(aim.answerer);
    setPace();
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

std::vector<qint64> Session::answerRemotely(std::vector<RemoteAnswer> answers) {
    std::optional<std::vector<people::NamedPerson>> named;
    std::vector<people::Step> steps;
    for (RemoteAnswer& each : answers) {
        if (auto* name = std::get_if<people::Name>(&each.answer)) {
            if (!named) named = album_.engine().named();
            *name = resolved(*name, *named);
            // A new person needs an identity at once, since the next of these answers may mean them too.
            if (name->identity.empty()) {
                name->identity = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
                named->push_back({name->text, name->identity});
            }
        }
        steps.push_back(stepFor(each.question, each.answer, each.answerer));
    }
    return album_.applyRemote(std::move(steps));
}

people::Step Session::ownStepFor(const people::Question& question, people::Answer answer,
                                 const std::string& answerer) {
    if (auto* name = std::get_if<people::Name>(&answer)) *name = resolved(*name, album_.engine().named());
    return stepFor(question, answer, answerer);
}

}  // namespace likeness::album
