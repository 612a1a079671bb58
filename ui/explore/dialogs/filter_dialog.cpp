#include "ui/explore/dialogs/filter_dialog.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

#include <set>

#include "ui/common/labels.h"

namespace likeness::ui::explore {

constexpr std::size_t kLeastConditions = 3;
constexpr std::size_t kRowsSampledForValues = 5000;

FilterDialog::FilterDialog(const Scene& scene, QWidget* parent) : QDialog(parent), data_(scene.data) {
    setWindowTitle(tr("Filter the candidates"));
    std::vector<Condition> shown = scene.filter ? scene.filter->conditions : std::vector<Condition>();
    shown.resize(std::max(kLeastConditions, shown.size() + 1), {data_->others.names()[0], "=", {}});
    auto* grid = new QGridLayout(this);
    grid->addWidget(makeLabel(tr("Consider only the points with"), TextStyle::Heading), 0, 0, 1, 3);
    for (const Condition& condition : shown) {
        const Fields& fields = fields_.emplace_back(makeFields(condition));
        const int row = grid->rowCount();
        grid->addWidget(fields.column, row, 0);
        grid->addWidget(fields.relation, row, 1);
        grid->addWidget(fields.value, row, 2);
    }
    grid->setColumnStretch(2, 1);
    grid->addWidget(
        makeLabel(tr("All must hold, but of several “=” on one column any will do."), TextStyle::Quiet),
        grid->rowCount(), 0, 1, 3);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    connect(buttons->addButton(tr("Consider &all"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            [this] {
                fields_.clear();
                accept();
            });
    grid->addWidget(buttons, grid->rowCount(), 0, 1, 3);
    fields_[0].value->setFocus();
    setMinimumWidth(460);
}

FilterDialog::Fields FilterDialog::makeFields(const Condition& condition) {
    const Fields fields{new QComboBox, new QComboBox, new QComboBox};
    fields.column->setAccessibleName(tr("Column"));
    for (const QString& name : data_->others.names())
        fields.column->addItem(name.simplified().left(40), name);
    fields.column->setCurrentIndex(std::max(0, fields.column->findData(condition.column)));
    fields.relation->setAccessibleName(tr("Relation"));
    fields.relation->addItems({"=", "≠", ">", "≥", "<", "≤"});  // in the order of kRelations
    fields.relation->setCurrentIndex(std::max(0, static_cast<int>(kRelations.indexOf(condition.relation))));
    fields.value->setAccessibleName(tr("Value"));
    fields.value->setEditable(true);
    fields.value->setCompleter(nullptr);  // it would turn "D" into "DE" unasked
    fields.value->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    fields.value->lineEdit()->setPlaceholderText(tr("anything"));
    offerValues(fields);
    fields.value->setEditText(condition.value);
    connect(fields.column, &QComboBox::currentIndexChanged, this, [this, fields] { offerValues(fields); });
    return fields;
}

void FilterDialog::offerValues(const Fields& fields) const {
    const int column = fields.column->currentIndex();
    const std::size_t rows = data_->others.isNumeric(column) ? 0 : data_->points->size();
    std::set<QString> values;
    for (std::size_t row = 0; row < rows; row += rows / kRowsSampledForValues + 1)
        values.insert(data_->others.text(row, column));
    values.erase(QString());
    fields.value->clear();
    fields.value->addItems({values.begin(), values.end()});
    fields.value->setCurrentIndex(-1);
}

std::vector<Condition> FilterDialog::conditions() const {
    std::vector<Condition> filled;
    for (const Fields& fields : fields_)
        if (const QString value = fields.value->currentText().trimmed(); !value.isEmpty())
            filled.push_back({fields.column->currentData().toString(),
                              kRelations[fields.relation->currentIndex()], value});
    return filled;
}

}  // namespace likeness::ui::explore
