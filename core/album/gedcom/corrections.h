#pragma once

#include <map>
#include <set>

#include "core/album/gedcom/reader.h"

namespace likeness::gedcom {

/// What is to change in an individual. Relatives are places among the individuals.
struct Correction {
    QString name = {};  ///< goes before the names that they have
    QStringList otherNames = {};
    std::optional<dates::DateRange> born = {};
    std::optional<dates::DateRange> died = {};
    std::map<int, bool> parents = {};  ///< whether they are that
    std::map<int, bool> partners = {};

    bool operator==(const Correction&) const = default;
};

/// By the individuals' order in the file. The places that follow the last are new people.
using Corrections = std::map<int, Correction>;

/// Of version 5.5.1, with nobody in it.
QByteArray emptyFile();

/// Only a date that is replaced and a link that no longer holds leave the file, and a note keeps the date.
QByteArray withCorrections(const QByteArray& utf8, const Corrections& corrections);

}  // namespace likeness::gedcom
