#pragma once

#include <QHash>
#include <QStringList>

#include <vector>

#include "core/photos/part.h"

// The scans of prints' backs. A name alone does not make one: "House back.jpg" may show the back of a house.
namespace likeness::photos {

/// Whether a file's name ends in FastFoto's "_b", or has a word for "back".
bool isNamedLikeABack(const QString& name);

/// What else the name of a back says: "Ada 1934" for "0005 back Ada 1934.jpg".
QString remarkInNameOfBack(const QString& name);

/// Whether these parts of a file that is named like a back show paper with at most some writing on it.
/// `camera` is as in Metadata. It decodes the file, and never throws.
bool showsPaper(const QString& path, const std::vector<Part>& parts, const QString& camera);

/// For the backs in one folder, by name, which of its other files is the front.
QHash<QString, QString> frontsOf(const QStringList& backs, QStringList others);

}  // namespace likeness::photos
