#pragma once

#include <QDateTime>

namespace likeness::photos {

/// The date in the first bytes of a JPEG from before EXIF: Olympus's "picture info" text or Canon's CIFF
/// heap.
QDateTime earlyCameraDate(const QByteArray& start);

}  // namespace likeness::photos
