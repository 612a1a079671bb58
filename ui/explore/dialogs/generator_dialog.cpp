#include "ui/explore/dialogs/generator_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace likeness::ui::explore {
namespace {

QComboBox* makeSpreadBox(Spread spread) {
    auto* box = new QComboBox;
    box->addItems(
        {GeneratorDialog::tr("Uniform"), GeneratorDialog::tr("Clustered"), GeneratorDialog::tr("Ring")});
    box->setCurrentIndex(static_cast<int>(spread));
    return box;
}

QSpinBox* makeCountBox(int value, int most) {
    auto* box = new QSpinBox;
    box->setRange(1, most);
    box->setValue(value);
    box->setGroupSeparatorShown(true);
    box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    box->setToolTip(GeneratorDialog::tr("At most %L1").arg(most));
    return box;
}

}  // namespace

GeneratorDialog::GeneratorDialog(const Recipe& recipe, QWidget* parent)
    : QDialog(parent),
      dataSpread_(makeSpreadBox(recipe.data)),
      dataPoints_(makeCountBox(recipe.dataPoints, kMostGenerated)),
      querySpread_(makeSpreadBox(recipe.query)),
      queryPoints_(makeCountBox(recipe.queryPoints, kMostQueryPoints)),
      seed_(makeCountBox(static_cast<int>(recipe.seed), 999'999)) {
    setWindowTitle(tr("Generate points"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* generate = buttons->addButton(tr("Generate"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout(this);
    form->addRow(tr("Points in &P"), dataPoints_);
    form->addRow(tr("S&hape of P"), dataSpread_);
    form->addRow(tr("Points in &Q"), queryPoints_);
    form->addRow(tr("Sh&ape of Q"), querySpread_);
    form->addRow(tr("&Seed"), seed_);
    form->addRow(buttons);
    generate->setDefault(true);
    dataPoints_->selectAll();
    setMinimumWidth(300);
}

Recipe GeneratorDialog::recipe() const {
    return {static_cast<Spread>(dataSpread_->currentIndex()), dataPoints_->value(),
            static_cast<Spread>(querySpread_->currentIndex()), queryPoints_->value(),
            static_cast<quint32>(seed_->value())};
}

}  // namespace likeness::ui::explore
