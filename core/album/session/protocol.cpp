#include "core/album/session/protocol.h"

#include <QJsonArray>

#include "core/album/session/names.h"
#include "core/common/dates/date_parser.h"

namespace likeness::album {
namespace {

QString wordOf(const QJsonValue& value) {
    return value.toString().trimmed().toLower();
}

people::DateRange dateIn(const QString& typed) try {
    return dates::parseDate(typed.toStdString());
} catch (const dates::UnreadableDate& unreadable) {
    throw people::UnfitAnswer(unreadable.what());
}

/// The person whom a name beside the photo suggests, if the question is about one.
const people::NamedPerson* writtenPerson(const people::Question& question) {
    const auto* who = question.as<people::WhoQuestion>();
    const bool isWritten = who && who->writtenIn != people::WrittenIn::Nowhere && !who->likeliest.empty();
    return isWritten ? &who->likeliest.front() : nullptr;
}

/// Anything that cannot be read comes out as an empty sheet, which fits no question.
people::Answer readAnswer(const QJsonObject& reply) {
    using enum people::Choice;
    static const QMap<QString, people::Choice> kChoices{{"yes", Yes},
                                                        {"no", No},
                                                        {"unsure", Unsure},
                                                        {"left", Left},
                                                        {"right", Right},
                                                        {"ignore", Ignore},
                                                        {"ignore-left", IgnoreLeft},
                                                        {"ignore-right", IgnoreRight},
                                                        {"different", DifferentPeople}};
    const QString word = wordOf(reply["answer"]);
    if (word == "name") return people::Name{cleanName(reply["name"].toString()).toStdString()};
    if (word == "date") return dateIn(reply["date"].toVariant().toString());
    if (kChoices.contains(word)) return kChoices[word];
    people::Ticks ticks;
    for (const auto tick : reply["answer"].toArray()) {
        if (!kChoices.contains(wordOf(tick))) return people::Ticks();
        ticks.push_back(kChoices[wordOf(tick)]);
    }
    return ticks;
}

}  // namespace

QJsonObject questionJson(const people::Question& question,
                         const std::function<QJsonObject(people::FaceId)>& side) {
    const auto text = [](std::string_view utf8) { return QString::fromUtf8(utf8.data(), std::ssize(utf8)); };
    QJsonObject json{{"type", "question"}, {"id", qint64(question.id)}, {"kind", text(question.kind())}};
    for (const people::Shown& part : question.shown()) {
        QJsonArray sides;
        for (const people::FaceId face : part.faces) sides << side(face);
        json[text(part.role)] = part.isList ? QJsonValue(sides) : QJsonValue(sides.first());
    }
    const auto addName = [&](const auto& kind) {
        if constexpr (requires { kind.name; })
            if (!kind.name.empty()) json["name"] = text(kind.name);
    };
    std::visit(addName, question.prompt);
    if (const auto* when = question.as<people::WhenQuestion>(); when && !when->disputed.empty())
        json["disputed"] = QJsonArray{text(when->disputed[0].text()), text(when->disputed[1].text())};
    if (const people::NamedPerson* person = writtenPerson(question)) {
        using enum people::WrittenIn;
        static const QMap<people::WrittenIn, QString> kPlaces{{FileName, "fileName"},
                                                              {Folder, "folder"},
                                                              {Caption, "caption"},
                                                              {Keyword, "keyword"},
                                                              {PersonTag, "personTag"}};
        json["name"] = text(person->name);
        json["writtenIn"] = kPlaces[question.as<people::WhoQuestion>()->writtenIn];
    }
    return json;
}

people::Answer answerFrom(const QJsonObject& reply, const people::Question& question) {
    people::Answer answer = readAnswer(reply);
    if (const people::NamedPerson* person = writtenPerson(question);
        person && people::isChoice(answer, people::Choice::Yes))
        answer = people::Name{person->name, person->identity};
    question.stepFor(answer);  // only to refuse what does not fit
    return answer;
}

}  // namespace likeness::album
