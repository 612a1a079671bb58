#pragma once

#include "core/album/exports/account.h"

namespace likeness::exports::web {

struct Tile {
    const ShownPhoto* photo;
    const Sitter* sitter = nullptr;  ///< whom it is about
    const Life* stranger = nullptr;  ///< it shows their face, and not the whole photo
};

/// A decade, a person or the unknown faces, or a part of one that would make too long a page.
struct Chapter {
    enum class Kind { Era, Person, Strangers };

    Kind kind;
    QString id;  ///< ASCII: its anchor, and its page's name
    Claim title;
    QStringList facts;
    std::vector<Tile> tiles = {};
    const Life* life = nullptr;
    int part = 1;
};

std::vector<Chapter> chaptersOf(const Account& account);
QString chapterIdOf(const people::Person& person);

}  // namespace likeness::exports::web
