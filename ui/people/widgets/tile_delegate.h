#pragma once

#include <QAbstractItemDelegate>

#include "ui/people/pictures/pictures.h"

namespace likeness::ui::people_workspace {

struct TileFormat {
    int side = 120;  ///< of the picture
    int captionLines = 1;
    bool timeline = false;    ///< a track runs under the pictures
    bool wholePhoto = false;  ///< the photo instead of the face
};

/// Paints the tiles of a TileModel.
class TileDelegate : public QAbstractItemDelegate {
    Q_OBJECT

public:
    TileDelegate(Pictures& pictures, TileFormat format, QObject* parent);

    /// Widens the cells to fill rows `width` wide, and returns their size.
    QSize fit(int width, const QFontMetrics& metrics);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    Pictures& pictures_;
    TileFormat format_;
    QSize cell_;
};

}  // namespace likeness::ui::people_workspace
