#include "ui/people/years/year_index.h"

#include <QHeaderView>

namespace likeness::ui::people_workspace {

YearIndex::YearIndex() {
    setAccessibleName(tr("Decades and years"));
    setColumnCount(2);
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setFixedWidth(160);
    setIndentation(14);
    viewport()->setBackgroundRole(QPalette::Window);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    const auto choose = [this](QTreeWidgetItem* item) {
        if (!item) return;
        item->setExpanded(true);
        Q_EMIT rowChosen(item->data(0, Qt::UserRole).toInt());
    };
    connect(this, &QTreeWidget::currentItemChanged, this, choose);
    connect(this, &QTreeWidget::itemClicked, this, choose);
}

void YearIndex::setYears(const std::vector<PhotoList::Year>& years) {
    const QSignalBlocker quiet(this);
    QStringList expanded;
    for (int i = 0; i < topLevelItemCount(); ++i)
        if (topLevelItem(i)->isExpanded()) expanded << topLevelItem(i)->text(0);
    clear();
    const auto add = [this](QTreeWidgetItem* parent, const QString& text, int firstRow) {
        auto* item = new QTreeWidgetItem(parent, {text});
        item->setData(0, Qt::UserRole, firstRow);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setSizeHint(0, {0, fontMetrics().height() * 3 / 2});
        return item;
    };
    QTreeWidgetItem* decade = nullptr;
    for (const auto& [year, firstRow, count] : years) {
        const QString name = year == 0 ? tr("Undated") : tr("%1s").arg(year / 10 * 10);
        if (!decade || decade->text(0) != name) decade = add(invisibleRootItem(), name, firstRow);
        decade->setData(1, Qt::DisplayRole, decade->data(1, Qt::DisplayRole).toInt() + count);
        if (year != 0) add(decade, QString::number(year), firstRow)->setData(1, Qt::DisplayRole, count);
        decade->setExpanded(expanded.contains(name));
    }
}

}  // namespace likeness::ui::people_workspace
