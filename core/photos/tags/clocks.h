#pragma once

#include "core/photos/tags/dates.h"

// Tells the times that a machine made up from those at which a photo was taken.
namespace likeness::photos {

constexpr qint64 kWidestZoneSeconds = 14 * 3600;
constexpr int kFirstHomeScannerYear = 1995;

/// A slide copier is a small camera of any make, which describes each picture as "Scanner" or the like.
bool isSlideCopiersWord(const QString& description);

bool isScan(const TagSources& sources);

/// Whether the network or a person has set the clock's zone, and so its time. A camera's +00:00 may be
/// the factory's, and does not count.
bool knowsItsZone(const TagSources& sources);

/// Whether it is where a clock starts that nobody has set, or soon after. `byCamera`: a camera wrote it, and
/// had no satellite or network to ask.
bool isUnsetClock(const QDateTime& time, bool byCamera);

/// Whether it is the file's time of change, as read in some time zone.
bool isFileTime(const QDateTime& time, const QDateTime& fileTime);

}  // namespace likeness::photos
