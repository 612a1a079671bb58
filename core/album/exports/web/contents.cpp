#include "core/album/exports/web/contents.h"

#include <algorithm>
#include <set>

#include "core/album/exports/job.h"
#include "core/common/dates/in_words.h"

namespace likeness::exports::web {
namespace {

constexpr std::size_t kMostPhotosOnAPage = 500;

Claim whenOf(const people::PhotoDate& date) {
    if (!date.isKnown()) return {};
    if (date.isStated()) return {dates::inWords(date.range)};
    if (date.from() == date.to()) return {QObject::tr("probably %1").arg(date.best), true};
    return {QObject::tr("about %1 (%2 to %3)").arg(date.best).arg(date.from()).arg(date.to()), true};
}

Sitter sitterOf(const Timeline& timeline, const Appearance& appearance, const people::PhotoDate& date) {
    Sitter sitter{timeline.person->id,
                  appearance.face,
                  {timeline.title, appearance.guessed},
                  {},
                  !timeline.person->name.empty()};
    if (appearance.guessed) sitter.name.text = QObject::tr("probably %1").arg(timeline.title);
    if (const auto age = timeline.person->ageAt(*appearance.moment, date)) {
        const bool guessed = !age->isExact || appearance.guessed;
        sitter.age = {age->years == 0
                          ? QObject::tr("a baby")
                          : (guessed ? QObject::tr("about %1") : QObject::tr("age %1")).arg(age->years),
                      guessed};
    }
    return sitter;
}

class ContentsBuilder {
public:
    ContentsBuilder(const album::Snapshot& album, const Options& options) : album_(album), options_(options) {
        for (const people::Person& person : album.result->people)
            for (const people::Moment& moment : person.timeline)
                if (isCopyOfPresent(album, moment))
                    copies_.insert(album.catalog->faces.at(moment.face).photo);
    }

    Contents build() {
        contents_.title = io::fromPath(io::resolved(album_.catalog->folder).filename());
        for (const Timeline& timeline : timelines(album_, options_)) {
            for (const Appearance& appearance : timeline.appearances)
                if (!copies_.contains(appearance.photo->id)) include(*appearance.photo);
            if (timeline.isFeatured) addPerson(timeline);
        }
        for (const auto& [id, photo] : album_.catalog->photos)
            if (!copies_.contains(id) && (options_.allPhotos || wasSingledOut(photo)) &&
                isPresent(*album_.catalog, photo))
                include(photo);
        addYears();
        return std::move(contents_);
    }

private:
    /// A photo of nobody may be a receipt or a passport, so it is sent only if the user has described it.
    bool wasSingledOut(const library::Photo& photo) const {
        return photo.faces.empty() && !options_.namedOnly && album_.result->captions.contains(photo.id) &&
               !captionOf(album_, photo).isEmpty();
    }

    Photo& include(const library::Photo& file) {
        Photo& photo = contents_.photos[file.id];
        if (photo.file) return photo;
        const people::PhotoDate date = dateOf(album_, file);
        return photo = {&file, date, whenOf(date), captionOf(album_, file), {}};
    }

    void addPerson(const Timeline& timeline) {
        const people::Person& person = *timeline.person;
        Chapter chapter{
            .id = chapterIdOf(person.id), .title = timeline.title, .tiles = {}, .person = person.id};
        const auto canShow = [&](people::FaceId face) {
            return face != 0 && isFacePresent(*album_.catalog, face);
        };
        chapter.cover = canShow(person.anchor) ? person.anchor : timeline.appearances.back().face->id;
        const people::FaceId latest = options_.solo ? person.latestSolo : person.latest;
        const bool latestKnown = options_.solo ? person.latestSoloConfirmed : person.latestConfirmed;
        for (const Appearance& appearance : timeline.appearances) {
            if (appearance.isCopy) continue;
            Photo& photo = include(*appearance.photo);
            photo.sitters.push_back(sitterOf(timeline, appearance, photo.date));
            Tile& tile = chapter.tiles.emplace_back(Tile{appearance.photo->id});
            if (appearance.moment->confirmedMember) chapter.cover = appearance.face->id;
            if (appearance.face->id != latest || timeline.appearances.size() == 1) continue;
            tile.note = latestKnown && !appearance.guessed
                            ? Claim{QObject::tr("most recent")}
                            : Claim{QObject::tr("probably the most recent"), true};
        }
        if (canShow(person.cover)) chapter.cover = person.cover;
        QStringList facts{countOfPhotos(std::ssize(chapter.tiles))};
        if (person.born) facts << QObject::tr("born %1").arg(dates::inWords(*person.born));
        if (person.died) facts << QObject::tr("died %1").arg(dates::inWords(*person.died));
        chapter.facts = facts.join(" · ");
        addInParts(chapter);
    }

    void addYears() {
        constexpr int kUndated = std::numeric_limits<int>::max();
        std::map<int, std::vector<const Photo*>> years;
        for (const auto& [id, photo] : contents_.photos)
            if (!copies_.contains(id))
                years[photo.date.isKnown() ? photo.date.best : kUndated].push_back(&photo);
        for (auto& [year, photos] : years) {
            std::ranges::stable_sort(photos, {}, [](const Photo* photo) {
                return std::tuple(!photo->date.isStated(),
                                  photo->date.isStated() ? photo->date.range.middle() : 0,
                                  photo->file->paths.front());
            });
            const bool dated = year != kUndated;
            Chapter chapter{.id = dated ? QString("year-%1").arg(year) : "undated",
                            .title = dated ? QString::number(year) : QObject::tr("Undated"),
                            .tiles = {},
                            .facts = countOfPhotos(std::ssize(photos)),
                            .year = dated ? year : 0};
            for (const Photo* photo : photos) {
                Tile& tile = chapter.tiles.emplace_back(Tile{photo->file->id});
                // Somebody said "1970s". That it stands under 1975 is a guess.
                if (photo->date.isStated() && photo->date.range.firstYear() != photo->date.range.lastYear())
                    tile.note = {QObject::tr("the year is a guess"), true};
            }
            addInParts(chapter);
        }
    }

    void addInParts(const Chapter& whole) {
        for (std::size_t first = 0; first < whole.tiles.size(); first += kMostPhotosOnAPage) {
            Chapter part = whole;
            part.tiles = {whole.tiles.begin() + first,
                          whole.tiles.begin() + std::min(first + kMostPhotosOnAPage, whole.tiles.size())};
            part.part = int(first / kMostPhotosOnAPage) + 1;
            part.photosInAllParts = std::ssize(whole.tiles);
            if (part.part > 1) part.id += QString("-part-%1").arg(part.part);
            contents_.chapters.push_back(std::move(part));
        }
    }

    const album::Snapshot& album_;
    const Options& options_;
    std::set<people::PhotoId> copies_;
    Contents contents_;
};

}  // namespace

Contents contentsOf(const album::Snapshot& album, const Options& options) {
    return ContentsBuilder(album, options).build();
}

QString chapterIdOf(people::PersonId person) {
    return QString("person-%1").arg(person);
}

QString countOfPhotos(qsizetype count) {
    return count == 1 ? QObject::tr("1 photo") : QObject::tr("%L1 photos").arg(count);
}

}  // namespace likeness::exports::web
