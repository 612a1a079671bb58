#include "ui/explore/panels/trip_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollBar>

#include "core/explore/results/trip_table.h"
#include "ui/common/action_button.h"
#include "ui/common/labels.h"

namespace likeness::ui::explore {

class TripModel : public QAbstractTableModel {
public:
    enum Column { Mean, Worst, FirstMember };

    explicit TripModel(QWidget* owner) : QAbstractTableModel(owner), owner_(owner), table_(Findings()) {}

    void show(const Findings& findings) {
        TripTable table(findings);
        const bool reshaped = table.entries.size() != table_.entries.size() ||
                              findings.scene.query.group.size() != scene_.query.group.size();
        if (reshaped) beginResetModel();
        scene_ = findings.scene;
        table_ = std::move(table);
        if (reshaped) endResetModel();
        if (reshaped || table_.entries.empty()) return;
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        Q_EMIT headerDataChanged(Qt::Vertical, 0, rowCount({}) - 1);
        Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
    }

    std::size_t sceneRow(int row) const { return table_.entries[row].row; }
    int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(table_.entries.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override {
        return FirstMember + static_cast<int>(scene_.query.group.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole) return {};
        const QString text =
            orientation == Qt::Vertical ? placeHeading(table_.entries[section]) : columnHeading(section);
        return role == Qt::ToolTipRole ? plainToolTip(text)
                                       : owner_->fontMetrics().elidedText(
                                             text, Qt::ElideMiddle, orientation == Qt::Vertical ? 190 : 130);
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        const TripTable::Entry& entry = table_.entries[cell.row()];
        const int member = cell.column() - FirstMember;
        const bool served = member < 0 || entry.served[member] > 0;
        if (role == Qt::TextAlignmentRole) return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        if (role == Qt::ForegroundRole && !served) return owner_->palette().color(QPalette::PlaceholderText);
        if (role == Qt::ToolTipRole && !served) return TripPanel::tr("Not served: this trip does not count.");
        if (role == Qt::FontRole &&
            cell.column() == (scene_.query.aggregate == search::Aggregate::Sum ? Mean : Worst)) {
            QFont bold = owner_->font();
            bold.setWeight(QFont::DemiBold);
            return bold;
        }
        if (role != Qt::DisplayRole) return {};
        const double trip = member >= 0             ? entry.trips[member]
                            : cell.column() == Mean ? entry.mean
                                                    : entry.worst;
        if (std::isinf(trip)) return TripPanel::tr("no route");
        const QString text = scene_.isOnGlobe() ? QLocale().toString(trip, 'f', std::min(table_.decimals, 3))
                                                : numberText(trip);
        return served ? text : '(' + text + ')';
    }

private:
    QString placeHeading(const TripTable::Entry& entry) const {
        return entry.rank ? QString::number(*entry.rank) + ". " + scene_.name(entry.row)
                          : TripPanel::tr("Pinned: %1").arg(scene_.name(entry.row));
    }

    QString columnHeading(int column) const {
        if (column >= FirstMember) return memberText(scene_, column - FirstMember);
        return ((column == Mean ? TripPanel::tr("Mean %1") : TripPanel::tr("Worst %1")).arg(unitText(scene_)))
            .trimmed();
    }

    const QWidget* owner_;
    Scene scene_;
    TripTable table_;
};

TripPanel::TripPanel(Canvas& canvas)
    : toggle_(makeAction(&canvas, tr("&Trips"), Qt::Key_7, {})),
      model_(new TripModel(this)),
      table_(new QTableView),
      buttons_(new QVBoxLayout) {
    toggle_->setCheckable(true);
    toggle_->setToolTip(tr("A table of every member's trip to each answer"));
    connect(toggle_, &QAction::toggled, this, &TripPanel::refresh);
    table_->setAccessibleName(tr("Trips"));
    table_->setModel(model_);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setFocusPolicy(Qt::TabFocus);
    table_->setTabKeyNavigation(false);
    table_->setShowGrid(false);
    table_->setAlternatingRowColors(true);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->verticalHeader()->setMinimumSectionSize(0);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3);
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    table_->horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 13);
    const auto pointOut = [this, &canvas](int row) {
        canvas.pointOut({PointRole::Data, model_->sceneRow(row)});
    };
    connect(table_, &QTableView::clicked, this,
            [pointOut](const QModelIndex& cell) { pointOut(cell.row()); });
    connect(table_->verticalHeader(), &QHeaderView::sectionClicked, this, pointOut);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(table_, 1);
    row->addLayout(buttons_);
    buttons_->setSpacing(2);
    buttons_->setAlignment(Qt::AlignTop);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    hide();
}

void TripPanel::offer(QAction* action) {
    buttons_->addWidget(new ActionButton(action, ActionButton::Look::Quiet));
}

void TripPanel::showFindings(const Findings& findings) {
    findings_ = findings;
    refresh();
}

void TripPanel::refresh() {
    constexpr int kMostRowsShown = 6, kMostColumnsFitted = 60;
    const Scene& scene = findings_.scene;
    setVisible(toggle_->isChecked() && scene.isSearchable());
    if (isHidden()) return;
    model_->show(findings_);
    for (int column = 0; column < std::min(model_->columnCount({}), kMostColumnsFitted); ++column)
        table_->setColumnWidth(column, std::max(table_->horizontalHeader()->sectionSizeHint(column),
                                                fontMetrics().averageCharWidth() * 9));
    // The height follows the question and not the answers, which keeps the canvas still during a drag.
    const int rows = std::min(kMostRowsShown, scene.answers + static_cast<int>(scene.pinned.size()));
    table_->setFixedHeight(table_->horizontalHeader()->sizeHint().height() +
                           rows * table_->verticalHeader()->defaultSectionSize() +
                           table_->horizontalScrollBar()->sizeHint().height() + 2 * table_->frameWidth());
}

}  // namespace likeness::ui::explore
