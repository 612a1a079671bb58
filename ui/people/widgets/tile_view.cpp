#include "ui/people/widgets/tile_view.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>

#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {

TileView::TileView(Pictures& pictures, TileFormat format, const QString& accessibleName)
    : pictures_(pictures), model_(new TileModel(this)), delegate_(new TileDelegate(pictures, format, this)) {
    setAccessibleName(accessibleName);
    setModel(model_);
    setItemDelegate(delegate_);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(40);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&pictures, &Pictures::arrived, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QListView::doubleClicked, this,
            [this](const QModelIndex& index) { Q_EMIT opened(ids()[index.row()]); });
}

void TileView::setTiles(Faces newIds, TileModel::Describe describe) {
    if (newIds == ids()) return model_->setTiles(std::move(newIds), std::move(describe));
    const Faces chosen = selected();
    const QSet<FaceId> kept(chosen.begin(), chosen.end());
    int current = currentIndex().row();
    if (current >= 0)
        if (const auto moved = std::ranges::find(newIds, ids()[current]); moved != newIds.end())
            current = static_cast<int>(moved - newIds.begin());
    if (current < 0 && hasFocus()) current = 0;  // as if the focus had come after the tiles
    const int position = verticalScrollBar()->value();

    model_->setTiles(std::move(newIds), std::move(describe));
    fitCells();
    executeDelayedItemsLayout();
    selectionModel()->setCurrentIndex(model_->index(std::min(current, model_->rowCount() - 1)),
                                      QItemSelectionModel::NoUpdate);
    if (!kept.isEmpty()) selectWhere([&](FaceId id) { return kept.contains(id); });
    verticalScrollBar()->setValue(position);
    Q_EMIT selectionEdited();
}

Faces TileView::selected() const {
    std::vector<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row) rows.push_back(row);
    std::ranges::sort(rows);
    Faces faces;
    faces.reserve(rows.size());
    for (const int row : rows) faces.push_back(ids()[row]);
    return faces;
}

void TileView::select(FaceId id) {
    const auto found = std::ranges::find(ids(), id);
    if (found == ids().end()) return;
    const QModelIndex index = model_->index(static_cast<int>(found - ids().begin()));
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    scrollTo(index);
}

void TileView::selectWhere(const std::function<bool(FaceId)>& wanted) {
    QItemSelection selection;
    for (int row = 0; row < model_->rowCount(); ++row) {
        const int first = row;
        while (row < model_->rowCount() && wanted(ids()[row])) ++row;
        if (row > first) selection.select(model_->index(first), model_->index(row - 1));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void TileView::takeFocus() {
    const int row = hasFocus() ? std::max(0, currentIndex().row()) : 0;
    setFocus();
    if (!selectionModel()->hasSelection() && !ids().empty()) select(ids()[row]);
}

QAction* TileView::makeOpenAction() {
    // Without a shortcut, so that a field beside the grid can have Enter too.
    QAction* open = showingKey(Qt::Key_Return, makeAction(this, tr("Open"), {}, [this] { openCurrent(); }));
    const auto enable = [this, open] { open->setEnabled(currentIndex().isValid()); };
    connect(selectionModel(), &QItemSelectionModel::currentChanged, open, enable);
    connect(this, &TileView::selectionEdited, open, enable);
    enable();
    return open;
}

void TileView::openCurrent() {
    Q_EMIT opened(ids()[currentIndex().row()]);
}

void TileView::setEmptyText(const QString& text) {
    emptyText_ = text;
    if (ids().empty()) viewport()->update();
}

void TileView::setCaptionLines(int lines) {
    delegate_->setCaptionLines(lines);
    fitCells();
}

void TileView::setWholePhotos(bool whole) {
    delegate_->setWholePhoto(whole);
    fitCells();
    viewport()->update();
}

void TileView::fitCells() {
    // QListView keeps room for a scroll bar whether or not it shows, and wraps a row that fits exactly.
    const int spare = style()->pixelMetric(QStyle::PM_ScrollBarExtent, nullptr, this) + 4;
    const int count = model_->rowCount();
    const QSize room(std::max(1, width() - spare), height() - 2);
    const QSize cell = delegate_->fit(room, count, fontMetrics());
    if (cell != gridSize()) setGridSize(cell);
    if (!delegate_->format().fitsAll) return;
    const int columns = std::clamp(room.width() / cell.width(), 1, std::max(1, count));
    const int left =
        count == 0 ? 0
                   : std::min((width() - columns * cell.width()) / 2, room.width() - columns * cell.width());
    if (left != viewportMargins().left()) setViewportMargins(left, 0, 0, 0);
}

void TileView::resizeEvent(QResizeEvent* event) {
    fitCells();
    QListView::resizeEvent(event);
}

void TileView::paintEvent(QPaintEvent* event) {
    if (!ids().empty()) return QListView::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     emptyText_);
}

void TileView::keyPressEvent(QKeyEvent* event) {
    // QListView selects nothing where the focus does not move.
    if (event->key() == Qt::Key_Home && selectionMode() != NoSelection) takeFocus();
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid())
        openCurrent();
    else
        QListView::keyPressEvent(event);
}

void TileView::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const QModelIndex index = byMouse ? indexAt(event->pos()) : currentIndex();
    if (menuActions_.isEmpty() || !index.isValid()) return;
    if (!selectionModel()->isSelected(index)) select(ids()[index.row()]);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(menuActions_);
    menu->popup(byMouse ? event->globalPos() : viewport()->mapToGlobal(visualRect(index).center()));
}

QModelIndex TileView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    const QModelIndex current = currentIndex();
    if (!current.isValid() || (action != MoveLeft && action != MoveRight))
        return QListView::moveCursor(action, modifiers);
    // The first press picks up the tile that has the focus; later ones run on past the end of a row.
    if (selectionMode() != NoSelection && !selectionModel()->hasSelection())
        selectionModel()->clearCurrentIndex();
    const int step = !currentIndex().isValid() ? 0 : action == MoveRight ? 1 : -1;
    return model_->index(std::clamp(current.row() + step, 0, model_->rowCount() - 1));
}

void TileView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QListView::selectionChanged(selected, deselected);
    Q_EMIT selectionEdited();
}

}  // namespace likeness::ui::people_workspace
