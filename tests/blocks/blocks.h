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
std::vector<analysis::Analysis> analyseBlocks(const QImage& image, int page,
                                              const std::vector<QRectF>& knownBoxes,
                                              const std::vector<QPolygonF>& prints);

/// Two prints: one holds the first place, and one the others.
std::vector<QPolygonF> blockPrints();

constexpr qint64 kGreedyBytes = 600'000'000;

/// A worker that uses analyseBlocks. Words in a file's name make it "crash", be "greedy" with memory, or find
/// blockPrints() on a "page".
QString blockWorker();

}  // namespace likeness::test
