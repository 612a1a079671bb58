#include "ui/people/widgets/tile_model.h"

#include "ui/common/labels.h"

namespace likeness::ui::people_workspace {

void TileModel::setTiles(Faces ids, Describe describe) {
    if (ids == ids_) {
        describe_ = std::move(describe);
        if (!ids_.empty()) Q_EMIT dataChanged(index(0), index(rowCount() - 1));
        return;
    }
    beginResetModel();
    ids_ = std::move(ids);
    describe_ = std::move(describe);
    endResetModel();
}

int TileModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(ids_.size());
}

QVariant TileModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    if (role == Qt::DisplayRole) return tile(index.row()).title;
    if (role != Qt::AccessibleTextRole && role != Qt::ToolTipRole) return {};
    const Tile shown = tile(index.row());
    QStringList parts{shown.title, shown.detail, shown.status.isEmpty() ? shown.chip : shown.status};
    parts.removeAll(QString());
    if (parts.isEmpty()) return {};
    return role == Qt::ToolTipRole ? plainToolTip(parts.join('\n')) : parts.join(", ");
}

}  // namespace likeness::ui::people_workspace
