#include "ui/people/pages/files_page.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QTableView>

#include "ui/common/focus.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {

class FileProblems : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setRows(std::vector<library::Skipped> rows) {
        const auto same = [](const auto& a, const auto& b) {
            return a.path == b.path && a.reason == b.reason;
        };
        if (std::ranges::equal(rows, rows_, same)) return;
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    }

    QString asText() const {
        QString text;
        for (const library::Skipped& row : rows_) text += row.path + ": " + row.reason + '\n';
        return text;
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 2; }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) return {};
        const QString& text = index.column() == 0 ? rows_[index.row()].path : rows_[index.row()].reason;
        if (role == Qt::ToolTipRole) return plainToolTip(text);
        return role == Qt::DisplayRole ? text : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        if (role != Qt::DisplayRole) return {};
        return section == 0 ? FilesPage::tr("File") : FilesPage::tr("Reason");
    }

private:
    std::vector<library::Skipped> rows_;
};

FilesPage::FilesPage(const Context& context) : Page(context), problems_(new FileProblems(this)) {
    addTopRow({makeLabel(tr("Skipped and missing files"), TextStyle::Title), nullptr});
    auto* table = new QTableView;
    table->setAccessibleName(tr("Skipped and missing files"));
    table->setModel(problems_);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setAlternatingRowColors(true);
    table->setTabKeyNavigation(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setTextElideMode(Qt::ElideMiddle);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    column()->addWidget(table, 1);
    QAction* copy = makeAction(this, tr("Copy the list"), QKeySequence::Copy, [this] {
        QGuiApplication::clipboard()->setText(problems_->asText());
        Q_EMIT document().announced(tr("List copied"));
    });
    column()->addLayout(
        makeRow({new LineLabel(tr("After repairing a file or putting it back, press F5 to scan again."),
                               TextStyle::Quiet),
                 nullptr, plainButton(copy)}));
    passFocusTo(table, this);
}

void FilesPage::refresh() {
    std::vector<library::Skipped> rows = overview().catalog().skipped;
    const QString gone = tr("Missing. Its faces and your answers are kept for when it comes back.");
    for (const auto& [id, photo] : overview().catalog().photos)
        if (photo.missing && overview().isShown(photo) && !overview().isCopy(photo))
            rows.push_back({photo.paths.first(), gone});
    problems_->setRows(std::move(rows));
}

}  // namespace likeness::ui::people_workspace
