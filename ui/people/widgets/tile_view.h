#pragma once

#include <QListView>

#include "ui/people/widgets/tile_delegate.h"
#include "ui/people/widgets/tile_model.h"

namespace likeness::ui::people_workspace {

/// A wrapping grid of faces, which paints and loads only what is visible.
class TileView : public QListView {
    Q_OBJECT

public:
    TileView(Pictures& pictures, TileFormat format, const QString& accessibleName);

    /// Keeps the scroll position, and whatever stays of the selection.
    void setTiles(Faces ids, TileModel::Describe describe);
    const Faces& ids() const { return model_->ids(); }
    Tile tile(int row) const { return model_->tile(row); }

    /// In the order shown.
    Faces selected() const;
    /// Selects this one alone and scrolls to it. Does nothing for an id that is not here.
    void select(FaceId id);
    void selectWhere(const std::function<bool(FaceId)>& wanted);
    /// Takes the keyboard, and makes sure of a selection: the tile that had the focus, or the first.
    void takeFocus();

    /// Does what Enter does, and is enabled whenever that opens a tile.
    QAction* makeOpenAction();
    /// What a right click on a tile offers.
    void setMenuActions(const QList<QAction*>& actions) { menuActions_ = actions; }

    /// Shown while there are no tiles.
    void setEmptyText(const QString& text);
    void setWholePhotos(bool whole);
    void setCaptionLines(int lines);

    /// Letters are commands here, and a search through every tile would stall the window.
    void keyboardSearch(const QString& /*text*/) override {}

Q_SIGNALS:
    /// By a double click or Enter.
    void opened(likeness::people::FaceId id);
    void selectionEdited();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;

    Pictures& pictures() const { return pictures_; }

private:
    void fitCells();
    void openCurrent();

    Pictures& pictures_;
    TileModel* model_;
    TileDelegate* delegate_;
    QString emptyText_;
    QList<QAction*> menuActions_;
};

}  // namespace likeness::ui::people_workspace
