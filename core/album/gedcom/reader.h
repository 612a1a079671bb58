#pragma once

#include "core/album/gedcom/personal_names.h"
#include "core/people/values/family_tree.h"

namespace likeness::gedcom {

constexpr int kMostPeople = 200'000;
constexpr qint64 kMostBytes = 256'000'000;

struct Individual {
    std::string id;
    std::string uid = {};  ///< that some programs keep from one export to the next
    int line = 0;
    Names names = {};
    people::Sex sex = people::Sex::Unknown;
    std::optional<dates::DateRange> born = {};
    std::optional<dates::DateRange> died = {};
    std::vector<int> parents = {};  ///< places among the individuals
    std::vector<int> partners = {};
    std::vector<int> spouses = {};  ///< the partners with whom a marriage is recorded
};

struct Contents {
    std::vector<Individual> individuals;  ///< in the order of the file; nobody is their own ancestor
    QStringList leftOut;                  ///< what could not be taken in, each with its line
};

/// Reads a file of version 5.5, 5.5.1 or 7 as inUtf8() gives it. Throws BrokenFile.
Contents read(const QByteArray& utf8);

}  // namespace likeness::gedcom
