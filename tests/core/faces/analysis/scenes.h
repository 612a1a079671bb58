#pragma once

#include <QImage>
#include <QRect>

#include <vector>

#include "core/faces/analysis/analyser.h"

/// Hard photos, put together from real portraits.
namespace likeness::test {

struct Portrait {
    QImage image;
    QRect face;
};

struct Scene {
    QImage image;
    std::vector<QRect> faces;
};

/// The photo lying so that `quarterTurns` clockwise turns stand it up.
Scene lying(const Portrait& portrait, int quarterTurns);

/// The face alone, from edge to edge, `height` pixels high.
Scene filledFrame(const Portrait& portrait, int height);

/// A grid of heads on grey, whose faces are `faceHeight` pixels high. It is greyscale, to keep large ones
/// small.
Scene crowd(const std::vector<Portrait>& portraits, QSize size, QSize grid, int faceHeight);

/// Intersection over union.
double overlap(const QRect& a, const QRect& b);

/// How many of the boxes overlap a found face by more than 0.3.
int countFound(const std::vector<QRect>& boxes, const analysis::Analysis& analysis);

/// Analyses the image as a JPEG file.
analysis::Analysis analyseImage(analysis::Analyser& analyser, const QImage& image,
                                const std::vector<QRectF>& knownBoxes = {});

}  // namespace likeness::test
