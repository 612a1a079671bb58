#pragma once

#include <QJsonObject>

#include "tests/core/people/sitting.h"

namespace likeness::test {

/// Makes a library of invented faces without dates. The people's sizes follow Zipf's law. Its photos are
/// links in `folder` to one JPEG of 12 megapixels.
people::LabelledAlbum inventLibrary(int faces, const QString& folder, const QString& file);

/// What a guest says who knows everybody and a quarter of the dates, and slips on 2% of the faces.
QJsonObject relativesReply(const people::LabelledAlbum& album, const QJsonObject& question, int guest);

}  // namespace likeness::test
