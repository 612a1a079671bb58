#pragma once

#include <map>

#include "core/album/exports/timelines.h"

// What the web album holds, before any picture is read.
namespace likeness::exports::web {

/// Words that the reader must be able to tell from a guess.
struct Claim {
    QString text;
    bool guessed = false;
};

/// Somebody in a photo.
struct Sitter {
    people::PersonId person;
    const library::Face* face;
    Claim name;  ///< "Ada", "probably Ada"
    Claim age;   ///< "age 6", "about 6", or nothing
    bool hasName;
};

struct Photo {
    const library::Photo* file = nullptr;
    people::PhotoDate date;
    Claim when;
    QString caption;
    std::vector<Sitter> sitters;  ///< only the people who have a chapter
};

struct Tile {
    people::PhotoId photo;
    Claim note = {};
};

/// A person or a year, or a part of one that would make too long a page.
struct Chapter {
    QString id;  ///< ASCII: its anchor, and its page's name
    QString title;
    std::vector<Tile> tiles;
    QString facts = {};
    people::PersonId person = 0;
    people::FaceId cover = 0;
    int year = 0;  ///< 0 for a person, and for the undated photos
    int part = 1;
    qsizetype photosInAllParts = 0;
};

struct Contents {
    QString title;
    std::map<people::PhotoId, Photo> photos;
    std::vector<Chapter> chapters;  ///< the people, then the years
};

Contents contentsOf(const album::Snapshot& album, const Options& options);

QString chapterIdOf(people::PersonId person);
QString countOfPhotos(qsizetype count);

}  // namespace likeness::exports::web
