#pragma once

#include "ui/people/widgets/tile_view.h"

namespace likeness::ui::people_workspace {

/// A grid whose tiles can be dragged onto each other, or in between each other. It follows the mouse itself
/// because nothing leaves the view, and because the rows may change in mid-drag while a scan runs.
class DragView : public TileView {
    Q_OBJECT

public:
    enum class Drop { Onto, Between };

    DragView(Pictures& pictures, TileFormat format, const QString& accessibleName, Drop drop);

Q_SIGNALS:
    /// The selection was dropped on a tile outside it.
    void droppedOnto(const likeness::ui::people_workspace::Faces& dragged, likeness::people::FaceId target);
    /// One tile was dropped where it would have the row `row`.
    void droppedAt(likeness::people::FaceId dragged, int row);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    struct Grip {
        FaceId id;
        FaceId picture;
        QPoint start;
    };

    /// The tile that a drop here would concern; invalid if it would do nothing.
    QModelIndex target() const;
    bool isPastMiddle(const QModelIndex& index) const;
    void endDrag();

    Drop drop_;
    std::optional<Grip> grip_;
    Faces dragged_;  ///< empty until the mouse has moved far enough
    QPoint pointer_;
    QTimer* edgeScroll_;
};

}  // namespace likeness::ui::people_workspace
