#pragma once

#include <QStringList>

namespace likeness::photos {

struct TagSources;

/// Where the photo's location fields say that it was taken, from the narrowest: "Whitby", "England". Empty
/// where it has none.
QStringList placeWordsOf(const TagSources& sources);

}  // namespace likeness::photos
