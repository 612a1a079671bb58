#include "core/guests/family/stories.h"

#include "core/guests/server/guest_list.h"

namespace likeness::guests {
namespace {

struct StoryField {
    people::Story::Topic topic;
    const char* name;
    int longest;
};

constexpr std::array<StoryField, 3> kStoryFields{{{people::Story::Topic::Place, "place", 200},
                                                  {people::Story::Topic::Occasion, "occasion", 200},
                                                  {people::Story::Topic::Story, "story", 4000}}};

std::string textIn(const QJsonObject& told, const StoryField& field) {
    const QJsonValue typed = told[field.name];
    if (!typed.isString() || typed.toString().size() > field.longest)
        throw people::UnfitAnswer(std::string("The ") + field.name + " must be a text of at most " +
                                  std::to_string(field.longest) + " letters.");
    QStringList lines = typed.toString().split('\n');
    for (QString& line : lines) line = tidyName(line);
    return lines.join('\n').trimmed().toStdString();
}

}  // namespace

bool isToldBy(const people::Statement& statement, const std::string& guest) {
    return statement.as<people::Story>() && statement.origin == people::Origin::Answer &&
           statement.answerer == guest;
}

QString fieldOf(const people::Story& story) {
    return std::ranges::find(kStoryFields, story.topic, &StoryField::topic)->name;
}

bool keepStories(album::Album& album, const std::string& guest, people::PhotoId photo,
                 const QJsonObject& told) {
    people::Step step;
    std::vector<qint64> replaced;
    bool anyStands = false;
    for (const StoryField& field : kStoryFields) {
        const auto earlier = std::ranges::find_if(album.log(), [&](const people::Statement& each) {
            const auto* story = each.as<people::Story>();
            return isToldBy(each, guest) && story->photo == photo && story->topic == field.topic;
        });
        const std::string before = earlier == album.log().end() ? "" : earlier->as<people::Story>()->text;
        const std::string text = told.contains(field.name) ? textIn(told, field) : before;
        anyStands = anyStands || !text.empty();
        if (text == before) continue;
        if (!before.empty()) replaced.push_back(earlier->id);
        if (!text.empty())
            step.push_back({people::Story{photo, field.topic, text, guest}, people::Origin::Answer, guest});
    }
    if (!step.empty() || !replaced.empty())
        album.applyRemote(std::vector<people::Step>(step.empty() ? 0 : 1, step), replaced);
    return anyStands;
}

}  // namespace likeness::guests
