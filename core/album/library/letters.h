#pragma once

#include "core/album/library/catalog.h"

namespace likeness::library {

/// What the numbers of a letter stand for, so that "3 is Ada" can be understood months later.
struct Letter {
    static constexpr int kMostToName = 40;
    static constexpr int kMostToDate = 20;

    QString code = {};  ///< printed in it, to tell it from other letters
    QString recipient = {};
    qint64 written = 0;               ///< in Unix seconds
    std::vector<FaceId> toName = {};  ///< numbered from 1
    std::vector<FaceId> toDate = {};  ///< one face of each photo, numbered on from there

    int size() const { return static_cast<int>(toName.size() + toDate.size()); }
    bool has(int number) const { return number >= 1 && number <= size(); }
    bool asksName(int number) const { return number <= std::ssize(toName); }
    /// The face may have left the library since.
    FaceId face(int number) const {
        return asksName(number) ? toName.at(number - 1) : toDate.at(number - 1 - toName.size());
    }

    bool operator==(const Letter&) const = default;
};

/// The latest first.
std::vector<Letter> readLetters(Database& database);
/// It replaces one with the same code. Call it inside Database::write.
void saveLetter(Database& database, const Letter& letter);

}  // namespace likeness::library
