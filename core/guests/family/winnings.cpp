#include "core/guests/family/winnings.h"

#include <QJsonArray>

namespace likeness::guests {

void Winnings::add(const people::Question& question, people::Log said, int facesInAlbum) {
    const auto* sheet = question.as<people::WhichQuestion>();
    Win win{.name = sheet ? sheet->name : "", .facesInAlbum = facesInAlbum};
    for (const people::Statement& statement : said) {
        const auto* naming = statement.as<people::Naming>();
        const auto* comparison = statement.as<people::Comparison>();
        const auto* order = statement.as<people::Order>();
        if (naming) win.name = naming->name;
        if (naming || (comparison && comparison->same == true))
            ++(win.name.empty() ? win.matches : win.photos);
        if (statement.date() || (order && !order->isTie)) ++win.dates;
    }
    wins_.push_back(win);
    isStoryLatest_ = false;
}

void Winnings::takeBackLast() {
    wins_.pop_back();
}

void Winnings::noteStory(people::PhotoId photo, bool stands) {
    if (stands)
        toldOf_.insert(photo);
    else
        toldOf_.erase(photo);
    isStoryLatest_ = stands;
}

QJsonObject Winnings::json() const {
    std::vector<Win> people;  // the latest first
    Win total;
    QString latest = isStoryLatest_ ? "stories" : "";
    for (auto win = wins_.rbegin(); win != wins_.rend(); ++win) {
        total.matches += win->matches;
        total.dates += win->dates;
        if (latest.isEmpty())
            latest = win->photos > 0    ? "people"
                     : win->matches > 0 ? "matches"
                     : win->dates > 0   ? "dates"
                                        : "";
        if (win->photos == 0) continue;
        const auto known = std::ranges::find(people, win->name, &Win::name);
        if (known == people.end())
            people.push_back(*win);
        else
            known->photos += win->photos;
    }
    QJsonArray found;
    for (const Win& person : people)
        found << QJsonObject{{"name", QString::fromStdString(person.name)},
                             {"photos", person.photos},
                             {"inAlbum", person.facesInAlbum}};
    return {{"people", found},
            {"matches", total.matches},
            {"dates", total.dates},
            {"stories", qint64(toldOf_.size())},
            {"latest", latest}};
}

}  // namespace likeness::guests
