#pragma once

#include <QJsonObject>

#include "tests/core/people/sitting.h"

namespace likeness::test {

/// Makes a library of invented faces without dates, whose photos are not on disk. The people's sizes follow
/// Zipf's law.
people::LabelledAlbum inventLibrary(int faces, const QString& file);

/// What a guest says who knows everybody and a quarter of the dates, and slips on 2% of the faces.
QJsonObject relativesReply(const people::LabelledAlbum& album, const QJsonObject& question, int guest);

}  // namespace likeness::test
