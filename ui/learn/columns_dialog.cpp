#include "ui/learn/columns_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>

#include "ui/common/labels.h"

namespace likeness::ui::learn {

ColumnsDialog::ColumnsDialog(const tables::Table& table, const lessons::ItemColumns& guess, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Choose the columns"));
    auto* form = new QFormLayout(this);
    form->addRow(
        makeLabel(tr("Each row is an item. Max and top-k need values, and clustering needs types.")));
    const auto addRole = [&](const QString& label, std::optional<int> chosen) {
        auto* box = new QComboBox;
        box->setAccessibleName(label);
        box->addItem(tr("None"));
        for (int column = 0; column < table.columnCount(); ++column)
            box->addItem(tr("%1 (such as %2)")
                             .arg(lessons::columnName(table, column).left(40),
                                  table.text(0, column).simplified().left(24)));
        box->setCurrentIndex(chosen.value_or(-1) + 1);
        form->addRow(label, box);
        return box;
    };
    name_ = addRole(tr("Name"), guess.name);
    std::optional<int> value = guess.value;
    for (int column = 0; !value && column < table.columnCount(); ++column)
        if (lessons::couldHoldValues(table, column) && column != guess.name && column != guess.type)
            value = column;
    value_ = addRole(tr("Value"), value);
    type_ = addRole(tr("Type"), guess.type);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
}

lessons::ItemColumns ColumnsDialog::columns() const {
    const auto chosen = [](const QComboBox* box) {
        return box->currentIndex() > 0 ? std::optional(box->currentIndex() - 1) : std::nullopt;
    };
    return {chosen(name_), chosen(value_), chosen(type_)};
}

bool ColumnsDialog::isNeeded(const tables::Table& table, const lessons::ItemColumns& guess) {
    const int used = (guess.name ? 1 : 0) + (guess.value ? 1 : 0) + (guess.type ? 1 : 0);
    return (!guess.value || !guess.type) && used < table.columnCount();
}

}  // namespace likeness::ui::learn
