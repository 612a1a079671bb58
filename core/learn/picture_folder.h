#pragma once

#include "core/learn/item_rows.h"

namespace likeness::lessons {

constexpr int kMostPictures = 256;

/// The names of the picture files in `folder` itself, sorted. Throws io::Failure where there is none.
QStringList pictureFilesIn(const QString& folder);

/// Those pictures as items, each named after its file and reduced to a size for a slide. Throws io::Failure
/// for more than kMostPictures, and for a picture that cannot be read: leaving it out would change the
/// result.
ItemRows readPictureFolder(const QString& folder, const std::stop_token& stop = {});

}  // namespace likeness::lessons
