#pragma once

#include <QStringList>

#include "core/album/gedcom/records.h"

namespace likeness::gedcom {

/// What an individual is called.
struct Names {
    QString name;           ///< the first of the record, without a nickname; "?" if it has none
    QStringList others;     ///< nicknames, married names and the like, to be shown
    QStringList callNames;  ///< single words: the first given name, then nicknames
    QStringList surnames;   ///< that of `name` first
    QStringList inFull;     ///< `name`, the other whole names, and each call name with each surname
};

Names namesIn(const Line& individual);

}  // namespace likeness::gedcom
