#pragma once

#include <QImage>

#include <vector>

#include "core/photos/part.h"

namespace likeness::photos {

/// A photo as people are to see it.
struct View {
    QString path;
    Part part = {};
    int quarterTurns = 0;  ///< clockwise, for a scan that lies on its side
    bool isRestored = false;
};

/// `leastSide` and the failures are as in decode().
QImage pictureOf(const View& view, int leastSide);

/// A piece of a view, or all of it, at the size in which it is shown.
struct Cut {
    QRectF area = {0, 0, 1, 1};  ///< as shares of the view's width and height
    QSize size = {};
    int quality = 80;
    qint64 mostBytes = 0;  ///< the quality and then the size give way to it; 0 for any length
};

/// A JPEG file without metadata for each cut, from one decoding. Throws as decode() does.
QByteArrayList cutJpegs(const View& view, const std::vector<Cut>& cuts);

}  // namespace likeness::photos
