#pragma once

#include <QString>

class QIODevice;

namespace likeness::photos {

/// A PNG's "Creation Time", where Windows keeps the date that a user gives it; empty for any other file.
/// Neither Exiv2 nor Qt reads it without the pixels.
QString pngCreationTime(QIODevice& file);

}  // namespace likeness::photos
