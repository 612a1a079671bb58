#pragma once

#include <QStringList>

namespace likeness::photos {

struct TagSources;

/// A photo's lists of words, sorted by what they are known to name. Each word stands once.
struct Keywords {
    QStringList people;
    QStringList places;  ///< Of one place, from the narrowest: "Whitby", "England".
    QStringList others;
};

/// From person tags, keywords and Takeout. A sidecar's list replaces the photo's own.
Keywords keywordsOf(const TagSources& sources);

/// Adds the names that are new and that somebody gave: no guess of a library, and no word for "unknown".
void addNames(QStringList& names, const QStringList& more);

}  // namespace likeness::photos
