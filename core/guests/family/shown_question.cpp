#include "core/guests/family/shown_question.h"

#include <QJsonArray>

#include "core/album/session/family.h"
#include "core/album/session/protocol.h"
#include "core/guests/family/picture_desk.h"
#include "core/guests/family/stories.h"

namespace likeness::guests {
namespace {

/// It reads the log, since the engine's result would take a large library too long after every answer.
class PhotoNotes {
public:
    PhotoNotes(people::Log log, const std::string& guest) {
        for (const people::Statement& statement : log) {
            if (const auto* caption = statement.as<people::Caption>()) captions_.push_back(caption);
            if (isToldBy(statement, guest)) stories_.push_back(statement.as<people::Story>());
        }
    }

    void addTo(QJsonObject& side, const library::Photo& photo) const {
        QString caption = photo.caption;
        for (const people::Caption* edited : captions_)
            if (std::ranges::count(edited->photos, photo.id) > 0)
                caption = QString::fromStdString(edited->text);
        if (!caption.isEmpty()) side["caption"] = caption;
        QJsonObject told;
        for (const people::Story* story : stories_)
            if (story->photo == photo.id) told[fieldOf(*story)] = QString::fromStdString(story->text);
        if (!told.isEmpty()) side["told"] = told;
    }

private:
    std::vector<const people::Caption*> captions_;
    std::vector<const people::Story*> stories_;
};

void addBirth(QJsonObject& suggestion, const album::Family& family, const people::Identity& person) {
    const std::optional<album::MemberId> member = family.find(person);
    if (const auto born = member ? family.birthOf(*member) : std::nullopt; born && !born->isOpen())
        suggestion["born"] = (born->approximate || born->years() > 1 ? "~" : "") +
                             QString::number(dates::yearOf(born->middle()));
}

}  // namespace

ShownQuestion ShownQuestion::of(const people::Question& question, album::Album& album,
                                const std::string& guest) {
    const library::Catalog& catalog = album.catalog();
    const PhotoNotes notes(album.log(), guest);
    ShownQuestion shown;
    const auto pictures = [&](people::FaceId face) {
        return PictureDesk::sideOf(shown.faces.emplace_back(FaceSource::of(catalog, face)));
    };
    shown.json = album::questionJson(question, [&](people::FaceId face) {
        QJsonObject side = pictures(face);
        notes.addTo(side, catalog.photos.at(catalog.faces.at(face).photo));
        return side;
    });
    if (const auto* who = question.as<people::WhoQuestion>()) {
        QJsonArray suggestions;
        for (const people::NamedPerson& person : who->likeliest) {
            // A face tells namesakes apart, or else their births.
            const bool hasNamesake =
                std::ranges::count(who->likeliest, person.name, &people::NamedPerson::name) > 1;
            QJsonObject suggestion =
                hasNamesake && catalog.faces.contains(person.face) ? pictures(person.face) : QJsonObject();
            if (hasNamesake && suggestion.isEmpty())
                addBirth(suggestion, *album.snapshot().family, person.identity);
            suggestion["name"] = QString::fromStdString(person.name);
            suggestions << suggestion;
        }
        shown.json["suggestions"] = suggestions;
    }
    return shown;
}

}  // namespace likeness::guests
