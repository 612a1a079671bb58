#include "ui/explore/dialogs/column_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

#include "core/common/io/failure.h"
#include "core/explore/files/group_file.h"
#include "core/explore/files/import_advice.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/explore/dialogs/table_preview.h"

namespace likeness::ui::explore {
namespace {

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
                           int placeColumn, QWidget* parent)
    : QDialog(parent),
      source_(std::move(source)),
      current_(std::move(current)),
      placeColumn_(placeColumn),
      preview_(new TablePreview(*source_)),
      asData_(new QRadioButton(tr("&P, the points to search among"))),
      asQuery_(new QRadioButton(tr("&Q, the query group"))),
      columns_(new QLineEdit),
      swap_(new QPushButton(tr("&Swap"))),
      globe_(new QCheckBox(tr("These are &longitude and latitude: measure on the globe, in km"))),
      latitude_(new QComboBox),
      places_(makeColumnBox(tr("Place names"), tr("None: the file has coordinates"))),
      weights_(makeColumnBox(tr("Weights"), tr("None: all count alike"))),
      label_(makeColumnBox(tr("Names"), tr("None"))),
      warning_(makeLabel({}, TextStyle::Heading)),
      summary_(makeLabel()) {
    setWindowTitle(tr("Open points"));
    layOut();
    (role == PointRole::Data ? asData_ : asQuery_)->setChecked(true);
    suggest();
    label_->setCurrentIndex(
        std::max(0, label_->findData(choice_.placeColumn < 0
                                         ? tables::guessLabelColumn(*source_, choice_.columns).value_or(-1)
                                         : memberNameColumn(*source_, choice_.placeColumn))));

    connect(asData_, &QRadioButton::toggled, this, &ColumnDialog::suggest);
    connect(columns_, &QLineEdit::textEdited, this, [this] {
        doubt_.clear();
        checkChoice();
    });
    connect(swap_, &QPushButton::clicked, this, [this] {
        setColumns({choice_.columns[1], choice_.columns[0]});
    });
    connect(globe_, &QCheckBox::clicked, this, &ColumnDialog::chooseGlobe);
    for (QComboBox* box : {latitude_, places_, weights_, label_})
        connect(box, &QComboBox::currentIndexChanged, this, &ColumnDialog::checkChoice);
    connect(preview_, &TablePreview::columnClicked, this, &ColumnDialog::toggleColumn);
    checkChoice();
    (form_->isRowVisible(latitude_) ? static_cast<QWidget*>(latitude_) : columns_)->setFocus();
}

void ColumnDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    if (choice_.columns.size() > 3) return;
    for (const int column : choice_.columns) preview_->scrollTo(preview_->model()->index(0, column));
}

QComboBox* ColumnDialog::makeColumnBox(const QString& name, const QString& none) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->addItem(none, -1);
    for (const QString& title : preview_->titles()) box->addItem(title, box->count() - 1);
    return box;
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
    latitude_->setAccessibleName(tr("Latitude"));
    latitude_->setPlaceholderText(tr("Choose…"));
    form_ = new QFormLayout;
    form_->addRow(tr("Use as"), roles);
    form_->addRow(tr("Place na&mes in"), places_);
    form_->addRow(caption, coordinates);
    form_->addRow(QString(), globe_);
    form_->addRow(tr("La&titude is"), latitude_);
    form_->addRow(tr("&Weights from"), weights_);
    form_->addRow(tr("&Names from"), label_);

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
    column->addLayout(form_);
    column->addWidget(verdict);
    column->addWidget(buttons);
}

void ColumnDialog::suggest() {
    choice_.role = asData_->isChecked() ? PointRole::Data : PointRole::Query;
    const auto [guess, globe] = suggestImport(current_, *source_, choice_.role);
    globe_->setChecked(globe);
    const bool query = choice_.role == PointRole::Query;
    const Gazetteer gazetteer = gazetteerForQuery(current_);
    const bool mayNamePlaces = query && (gazetteer.onGlobe || !gazetteer.labels.empty());
    form_->setRowVisible(weights_, query);
    form_->setRowVisible(places_, mayNamePlaces);
    weights_->setCurrentIndex(
        std::max(0, weights_->findData(query ? weightColumnOf(*source_, current_.data->axes) : -1)));
    places_->setCurrentIndex(std::max(0, places_->findData(mayNamePlaces ? placeColumn_ : -1)));
    setColumns(guess.columns);
    doubt_ = choice_.placeColumn < 0 ? guess.doubt : QString();
    checkChoice();
}

void ColumnDialog::setColumns(const std::vector<int>& columns) {
    doubt_.clear();
    columns_->setText(listOf(*source_, columns));
    checkChoice();
}

void ColumnDialog::toggleColumn(int column) {
    if (choice_.placeColumn >= 0) return places_->setCurrentIndex(places_->findData(column));
    std::vector<int> columns = choice_.columns;
    if (std::erase(columns, column) == 0) columns.push_back(column);
    setColumns(columns);
}

void ColumnDialog::chooseGlobe(bool globe) {
    const std::vector<int> named = tables::longitudeAndLatitude(*source_);
    globe && !named.empty() ? setColumns(named) : checkChoice();
}

/// Puts the two chosen columns in the user's order, and throws until there is one.
void ColumnDialog::askForLatitude() {
    std::vector<int>& columns = choice_.columns;
    if (latitude_->findData(columns[0]) < 0 || latitude_->findData(columns[1]) < 0) {
        const QSignalBlocker quiet(latitude_);
        latitude_->clear();
        for (const int column : columns)
            latitude_->addItem(
                tr("%1, which starts with %2")
                    .arg(tables::columnTitle(*source_, column).left(40), source_->text(0, column).left(20)),
                column);
        latitude_->setCurrentIndex(-1);
    }
    if (latitude_->currentIndex() < 0)
        throw io::Failure(tr("Which column is the latitude? The file does not say. Web maps give it first."));
    if (latitude_->currentData() == columns[0]) std::swap(columns[0], columns[1]);
}

void ColumnDialog::checkChoice() {
    choice_.placeColumn = places_->currentData().toInt();
    choice_.weightColumn = weights_->currentData().toInt();
    const bool byName = choice_.placeColumn >= 0;
    choice_.labelColumn = label_->currentData().toInt();
    choice_.metric = globe_->isChecked() ? search::Metric::Globe : search::Metric::Euclidean;
    choice_.columns.clear();
    try {
        if (!byName && !columns_->text().trimmed().isEmpty())
            choice_.columns = tables::parseColumns(*source_, columns_->text());
        requireImportable(current_, *source_, choice_);
        if (orderIsOpen(*source_, choice_)) askForLatitude();
        showVerdict(importWarning(current_, *source_, choice_) + u' ' + doubt_,
                    importSummary(current_, *source_, choice_) + u' ' + source_->note);
        open_->setEnabled(true);
    } catch (const io::Failure& failure) {
        showVerdict(QString::fromUtf8(failure.what()).replace(source_->path, tr("The file")), {});
        open_->setEnabled(false);
    }
    form_->setRowVisible(latitude_, orderIsOpen(*source_, choice_));
    swap_->setEnabled(choice_.columns.size() == 2 && !orderIsOpen(*source_, choice_));
    columns_->setEnabled(!byName);
    globe_->setEnabled(!mustFitData() && !byName);
    preview_->markChosen(byName ? std::vector{choice_.placeColumn} : choice_.columns);
}

void ColumnDialog::showVerdict(const QString& warning, const QString& summary) {
    warning_->setText(warning.trimmed());
    warning_->setVisible(!warning_->text().isEmpty());
    summary_->setText(summary.trimmed());
}

}  // namespace likeness::ui::explore
