#pragma once

#include <QDateTime>

#include <optional>

#include "core/photos/tags/sidecar_files.h"

// The JSON files that Google Takeout puts beside the photos of Google Photos.
namespace likeness::photos {

struct Takeout {
    QDateTime taken;  ///< Invalid where Google only repeated the time of the upload.
    QDateTime uploaded;
    QString caption;
    QString title;  ///< The photo's name when it was uploaded.
    QStringList people = {};
};

/// The names that a photo's file can have, the most specific first.
QStringList takeoutNames(const QString& photoName);

/// Nothing unless it is a JSON object.
std::optional<Takeout> parseTakeout(const QByteArray& json);

/// Empty where the photo has none that can be read.
Takeout readTakeout(const QString& photoPath, UnreadSidecars& unread);

}  // namespace likeness::photos
