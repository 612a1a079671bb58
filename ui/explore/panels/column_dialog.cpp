#include "ui/explore/panels/column_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QTableWidget>

#include "core/common/io/failure.h"
#include "core/explore/files/import_advice.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"

namespace likeness::ui::explore {
namespace {

constexpr int kPreviewRows = 6;
constexpr int kPreviewColumns = 100;

/// A list for tables::parseColumns(): by name where that reads back as the same columns, else by number.
QString listOf(const tables::PointSource& source, const std::vector<int>& columns) {
    QStringList names, numbers;
    for (std::size_t first = 0, last = 0; first < columns.size(); first = ++last) {
        while (last + 1 < columns.size() && columns[last + 1] == columns[last] + 1) ++last;
        if (last < first + 2) last = first;
        numbers << QString::number(columns[first] + 1) +
                       (last > first ? QString("-%1").arg(columns[last] + 1) : "");
    }
    for (const int column : columns) names << source.columns[column].name;
    try {
        if (names.size() <= 6 && tables::parseColumns(source, names.join(u',')) == columns)
            return names.join(", ");
    } catch (const io::Failure&) {
        return numbers.join(", ");
    }
    return numbers.join(", ");
}

}  // namespace

ColumnDialog::ColumnDialog(std::shared_ptr<const tables::PointSource> source, Scene current, PointRole role,
                           QWidget* parent)
    : QDialog(parent),
      source_(std::move(source)),
      current_(std::move(current)),
      preview_(new QTableWidget),
      asData_(new QRadioButton(tr("&P, the points to search among"))),
      asQuery_(new QRadioButton(tr("&Q, the query group"))),
      columns_(new QLineEdit),
      swap_(new QPushButton(tr("&Swap"))),
      globe_(new QCheckBox(tr("These are &longitude and latitude: measure on the globe, in km"))),
      label_(new QComboBox),
      warning_(makeLabel({}, TextStyle::Heading)),
      summary_(makeLabel()) {
    setWindowTitle(tr("Open points"));
    fillPcheckChoice();
    layOut();
    (role == PointRole::Data ? asData_ : asQuery_)->setChecked(true);
    suggest();
    label_->setCurrentIndex(
        std::max(0, label_->findData(tables::guessLabelColumn(*source_, choice_.columns).value_or(-1))));

    connect(asData_, &QRadioButton::toggled, this, &ColumnDialog::suggest);
    connect(columns_, &QLineEdit::textEdited, this, [this] {
        doubt_.clear();
        checkChoice();
    });
    connect(swap_, &QPushButton::clicked, this, [this] {
        setColumns({choice_.columns[1], choice_.columns[0]});
    });
    connect(globe_, &QCheckBox::clicked, this, &ColumnDialog::chooseGlobe);
    connect(label_, &QComboBox::currentIndexChanged, this, &ColumnDialog::checkChoice);
    connect(preview_->horizontalHeader(), &QHeaderView::sectionClicked, this, &ColumnDialog::toggleColumn);
    connect(preview_, &QTableWidget::cellClicked, this, [this](int, int column) { toggleColumn(column); });
    checkChoice();
    columns_->setFocus();
}

void ColumnDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    if (choice_.columns.size() > 3) return;
    for (const int column : choice_.columns) preview_->scrollTo(preview_->model()->index(0, column));
}

void ColumnDialog::fillPcheckChoice() {
    const int rows = static_cast<int>(std::min<std::size_t>(source_->rowCount, kPreviewRows));
    preview_->setRowCount(rows);
    preview_->setColumnCount(std::min(source_->columnCount(), kPreviewColumns));
    label_->addItem(tr("None"), -1);
    for (int column = 0; column < preview_->columnCount(); ++column) {
        preview_->setHorizontalHeaderItem(column, new QTableWidgetItem);
        label_->addItem(tables::columnTitle(*source_, column).simplified().left(60), column);
        for (int row = 0; row < rows; ++row)
            preview_->setItem(row, column,
                              new QTableWidgetItem(source_->text(row, column).left(200).simplified()));
    }
    preview_->setAccessibleName(tr("The first rows"));
    preview_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    preview_->setSelectionMode(QAbstractItemView::NoSelection);
    preview_->setTabKeyNavigation(false);
    preview_->setWordWrap(false);
    preview_->verticalHeader()->hide();
    preview_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    preview_->horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 17);
    preview_->setMinimumSize(640, (fontMetrics().height() + 6) * (kPreviewRows + 2) + 16);
}

void ColumnDialog::layOut() {
    auto* roles = new QHBoxLayout;
    roles->addWidget(asData_);
    roles->addWidget(asQuery_, 1);
    auto* coordinates = new QHBoxLayout;
    coordinates->addWidget(columns_);
    coordinates->addWidget(swap_);
    swap_->setAutoDefault(false);
    columns_->setPlaceholderText(
        tr("Click the columns above, or type names, numbers or a range such as 2-33"));
    columns_->setAccessibleName(tr("Coordinates"));
    auto* caption = new QLabel(tr("&Coordinates"));
    caption->setBuddy(columns_);
    auto* form = new QFormLayout;
    form->addRow(tr("Use as"), roles);
    form->addRow(caption, coordinates);
    form->addRow(QString(), globe_);
    form->addRow(tr("&Names from"), label_);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    open_ = buttons->button(QDialogButtonBox::Open);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    warning_->setObjectName("warning");
    QPalette alarming = warning_->palette();
    alarming.setColor(QPalette::WindowText, badColour(palette()));
    warning_->setPalette(alarming);
    auto* verdict = new QWidget;
    verdict->setMinimumHeight(4 * fontMetrics().lineSpacing());
    auto* lines = new QVBoxLayout(verdict);
    lines->setContentsMargins({});
    lines->setSpacing(2);
    for (QLabel* label : {warning_, summary_}) {
        label->setWordWrap(true);
        lines->addWidget(label);
    }
    lines->addStretch();

    const QString file = fontMetrics().elidedText(QFileInfo(source_->path).fileName(), Qt::ElideMiddle, 420);
    auto* column = new QVBoxLayout(this);
    column->addWidget(
        makeLabel(tr("%1 · rows: %2").arg(file, countText(source_->rowCount)), TextStyle::Heading));
    column->addWidget(preview_, 1);
    column->addLayout(form);
    column->addWidget(verdict);
    column->addWidget(buttons);
}

void ColumnDialog::suggest() {
    choice_.role = asData_->isChecked() ? PointRole::Data : PointRole::Query;
    const auto [guess, globe] = suggestImport(current_, *source_, choice_.role);
    globe_->setChecked(globe);
    setColumns(guess.columns);
    doubt_ = guess.doubt;
    checkChoice();
}

void ColumnDialog::setColumns(const std::vector<int>& columns) {
    doubt_.clear();
    columns_->setText(listOf(*source_, columns));
    checkChoice();
}

void ColumnDialog::toggleColumn(int column) {
    std::vector<int> columns = choice_.columns;
    if (std::erase(columns, column) == 0) columns.push_back(column);
    setColumns(columns);
}

void ColumnDialog::chooseGlobe(bool globe) {
    const std::vector<int> named = tables::longitudeAndLatitude(*source_);
    globe && !named.empty() ? setColumns(named) : checkChoice();
}

void ColumnDialog::checkChoice() {
    choice_.labelColumn = label_->currentData().toInt();
    choice_.metric = globe_->isChecked() ? search::Metric::Globe : search::Metric::Euclidean;
    choice_.columns.clear();
    try {
        if (!columns_->text().trimmed().isEmpty())
            choice_.columns = tables::parseColumns(*source_, columns_->text());
        requireImportable(current_, *source_, choice_);
        showVerdict(importWarning(current_, *source_, choice_) + u' ' + doubt_,
                    importSummary(current_, *source_, choice_) + u' ' + source_->note);
        open_->setEnabled(true);
    } catch (const io::Failure& failure) {
        showVerdict(QString::fromUtf8(failure.what()).replace(source_->path, tr("The file")), {});
        open_->setEnabled(false);
    }
    swap_->setEnabled(choice_.columns.size() == 2);
    globe_->setEnabled(!mustFitData());

    const QColor tint = blend(palette().color(QPalette::Base), palette().color(QPalette::Highlight), 0.16);
    for (int column = 0; column < preview_->columnCount(); ++column) {
        const bool chosen =
            std::find(choice_.columns.begin(), choice_.columns.end(), column) != choice_.columns.end();
        preview_->horizontalHeaderItem(column)->setText((chosen ? "✓ " : "") + label_->itemText(column + 1));
        for (int row = 0; row < preview_->rowCount(); ++row)
            preview_->item(row, column)->setBackground(chosen ? QBrush(tint) : QBrush());
    }
}

void ColumnDialog::showVerdict(const QString& warning, const QString& summary) {
    warning_->setText(warning.trimmed());
    warning_->setVisible(!warning_->text().isEmpty());
    summary_->setText(summary.trimmed());
}

}  // namespace likeness::ui::explore
