#include "core/album/exports/web/chapters.h"

namespace likeness::exports::web {
namespace {

void addInParts(std::vector<Chapter>& chapters, Chapter whole, const languages::Language& language) {
    constexpr std::size_t kMostOnPage = 500;
    const std::vector<Tile> tiles = std::exchange(whole.tiles, {});
    for (std::size_t first = 0; first < tiles.size(); first += kMostOnPage) {
        Chapter& part = chapters.emplace_back(whole);
        part.tiles = {tiles.begin() + first, tiles.begin() + std::min(first + kMostOnPage, tiles.size())};
        part.part = int(first / kMostOnPage) + 1;
        if (part.part > 1) part.id += QString("-part-%1").arg(part.part);
        if (tiles.size() > kMostOnPage) part.facts << language.translate("Album", "Part %1").arg(part.part);
    }
}

}  // namespace

std::vector<Chapter> chaptersOf(const Account& account) {
    std::vector<Chapter> chapters;
    for (const Era& era : account.eras) {
        Chapter chapter{Chapter::Kind::Era, era.id, era.title, {era.facts}};
        for (const ShownPhoto* photo : era.photos) chapter.tiles.push_back({photo});
        addInParts(chapters, std::move(chapter), account.language);
    }
    for (const Life& life : account.lives) {
        Chapter chapter{Chapter::Kind::Person, chapterIdOf(*life.person), life.name, life.facts, {}, &life};
        for (const auto& [photo, sitter] : life.sittings) chapter.tiles.push_back({photo, sitter});
        addInParts(chapters, std::move(chapter), account.language);
    }
    Chapter unknown{
        Chapter::Kind::Strangers, "unknown", {account.strangersTitle()}, {account.strangersPlea()}};
    for (const Life& stranger : account.strangers)
        unknown.tiles.push_back({stranger.cover.photo, stranger.cover.sitter, &stranger});
    addInParts(chapters, std::move(unknown), account.language);
    return chapters;
}

QString chapterIdOf(const people::Person& person) {
    return QString("person-%1").arg(person.id);
}

}  // namespace likeness::exports::web
