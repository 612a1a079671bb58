#pragma once

#include <QImage>
#include <QPolygonF>

#include <vector>

namespace likeness::test {

struct Page {
    QImage image;
    std::vector<QPolygonF> prints;  ///< corners as in photos::Part, without any border; in reading order
    QString description;
};

/// One to six of the pictures, laid any way round on a scanner's lid or an album's page. The seed decides the
/// paper, its grain and light, the gaps, skews, shadows and borders, and whether a camera took it on a table.
/// The page is `height` pixels high, in the shape of A4.
Page layPage(const std::vector<QImage>& pictures, quint32 seed, int height);

/// Whether the corners, in their order, are within a tenth of the print's size of the true ones. That allows
/// for a border.
bool isSamePrint(const QPolygonF& found, const QPolygonF& truth, QSize pageSize);

}  // namespace likeness::test
