#include "ui/explore/dialogs/table_preview.h"

#include <QHeaderView>

#include "core/common/tables/columns.h"
#include "ui/common/theme.h"

namespace likeness::ui::explore {

constexpr int kPreviewRows = 6;
constexpr int kPreviewColumns = 100;

TablePreview::TablePreview(const tables::PointSource& source)
    : QTableWidget(static_cast<int>(std::min<std::size_t>(source.rowCount, kPreviewRows)),
                   std::min(source.columnCount(), kPreviewColumns)) {
    for (int column = 0; column < columnCount(); ++column) {
        titles_ << tables::columnTitle(source, column).simplified().left(60);
        setHorizontalHeaderItem(column, new QTableWidgetItem);
        for (int row = 0; row < rowCount(); ++row)
            setItem(row, column, new QTableWidgetItem(source.text(row, column).left(200).simplified()));
    }
    setAccessibleName(tr("The first rows"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 17);
    setMinimumSize(640, (fontMetrics().height() + 6) * (kPreviewRows + 2) + 16);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &TablePreview::columnClicked);
    connect(this, &QTableWidget::cellClicked, this,
            [this](int, int column) { Q_EMIT columnClicked(column); });
}

void TablePreview::markChosen(const std::vector<int>& columns) {
    const QColor tint = blend(palette().color(QPalette::Base), palette().color(QPalette::Highlight), 0.16);
    for (int column = 0; column < columnCount(); ++column) {
        const bool chosen = std::ranges::count(columns, column) > 0;
        horizontalHeaderItem(column)->setText((chosen ? "✓ " : "") + titles_[column]);
        for (int row = 0; row < rowCount(); ++row)
            item(row, column)->setBackground(chosen ? QBrush(tint) : QBrush());
    }
}

}  // namespace likeness::ui::explore
