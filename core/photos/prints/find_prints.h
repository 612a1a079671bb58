#pragma once

#include <QImage>
#include <QPolygonF>

#include <vector>

namespace likeness::photos {

/// The prints that lie on plain paper or under a scanner's lid, in reading order; none for an ordinary photo.
/// Each is the corners of a Part, starting from the one that is at its top left as it lies. The page is
/// Format_RGB32. It goes by shapes alone, so framed pictures on a bare wall count: the caller knows the
/// faces.
std::vector<QPolygonF> findPrints(const QImage& page);

}  // namespace likeness::photos
