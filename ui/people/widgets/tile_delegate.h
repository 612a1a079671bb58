#pragma once

#include <QAbstractItemDelegate>

#include "ui/people/pictures/pictures.h"

namespace likeness::ui::people_workspace {

struct TileFormat {
    int side = 120;  ///< of the picture
    int captionLines = 1;
    bool timeline = false;    ///< a track runs under the pictures
    bool wholePhoto = false;  ///< the photo instead of the face
    bool fitsAll = false;     ///< pictures shrink below `side`, so that all show without scrolling
};

/// Paints the tiles of a TileModel.
class TileDelegate : public QAbstractItemDelegate {
    Q_OBJECT

public:
    TileDelegate(Pictures& pictures, TileFormat format, QObject* parent);

    const TileFormat& format() const { return format_; }
    void setWholePhoto(bool whole) { format_.wholePhoto = whole; }
    void setCaptionLines(int lines) { format_.captionLines = lines; }
    /// Sizes the cells for `count` tiles in rows that fill the width of `room`, and returns their size.
    QSize fit(QSize room, int count, const QFontMetrics& metrics);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    Pictures& pictures_;
    TileFormat format_;
    QSize cell_;
    int side_ = 0;
};

}  // namespace likeness::ui::people_workspace
