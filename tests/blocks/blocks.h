#pragma once

#include <QImage>

#include "core/faces/analysis/analyser.h"

/// A stand-in for photos and faces: the background's colour is the scene, and each block of another colour
/// is the face of the person with that number.
namespace likeness::test {

/// Scenes count from 1 and people from 0, both up to 2^23.
QImage blockPhoto(int scene, const std::vector<int>& people);
QRect blockBox(int place);

/// The vectors resemble a describer's: close for one person, and equal for one person in one scene.
analysis::Analysis analyseBlocks(const QImage& image, const std::vector<QRectF>& knownBoxes);

/// A scan worker that uses analyseBlocks, and crashes on a file with "crash" in its name.
QString blockWorker();

}  // namespace likeness::test
