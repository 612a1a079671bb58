#pragma once

#include <QString>

namespace likeness::photos {

/// What made a picture, as far as its file tells.
enum class Origin { Unknown, Scanner, Camera, Screen };

/// By its own tags and its name. Never throws.
Origin originOf(const QString& path);

}  // namespace likeness::photos
