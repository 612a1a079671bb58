#include "ui/people/dialogs/export_dialog.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QRadioButton>

#include "ui/common/labels.h"

namespace likeness::ui::people_workspace {

ExportDialog::ExportDialog(bool soloLatest, QWidget* parent)
    : QDialog(parent),
      soloLatest_(soloLatest),
      formats_(new QButtonGroup(this)),
      beside_(new QCheckBox(tr("Write the sidecars &beside the photos, where other programs look"))) {
    setWindowTitle(tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(16);
    for (const exports::Format& offered : exports::formats()) {
        auto* choice = new QRadioButton(offered.title);
        choice->setAccessibleDescription(offered.description);
        const int row = int(formats_->buttons().size());
        formats_->addButton(choice, row);
        grid->addWidget(choice, row, 0);
        grid->addWidget(makeLabel(offered.description, TextStyle::Quiet), row, 1);
    }

    // Its height is fixed, so that the buttons stay put while the options come and go.
    constexpr int kLinesOfOptions = 10;
    auto* panel = new QWidget;
    panel->setMinimumHeight(kLinesOfOptions * fontMetrics().lineSpacing());
    auto* choices = new QVBoxLayout(panel);
    choices->setContentsMargins(0, 0, 0, 0);
    choices->addWidget(beside_);
    for (const exports::Switch& option : exports::switches())
        choices->addWidget(switches_.emplace_back(new QCheckBox(option.label)));
    QLabel* advice = makeLabel({}, TextStyle::Quiet);
    advice->setWordWrap(true);
    choices->addWidget(advice);
    choices->addStretch();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->addLayout(grid);
    layout->addSpacing(12);
    layout->addWidget(panel, 1);
    layout->addWidget(buttons);

    const auto adapt = [this, advice, buttons] {
        for (std::size_t index = 0; index < switches_.size(); ++index)
            switches_[index]->setVisible(offers(exports::switches()[index]));
        beside_->setVisible(format().besidePhotos);
        advice->setText(format().advice);
        buttons->button(QDialogButtonBox::Ok)
            ->setText(besidePhotos() ? tr("Write the sidecars") : tr("Choose where…"));
    };
    beside_->setChecked(true);
    formats_->buttons().first()->setChecked(true);
    formats_->buttons().first()->setFocus();
    adapt();
    connect(formats_, &QButtonGroup::idToggled, this, adapt);
    connect(beside_, &QCheckBox::toggled, this, adapt);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void ExportDialog::selectFormat(const QString& name) {
    for (QAbstractButton* choice : formats_->buttons()) {
        if (exports::formats().at(formats_->id(choice)).name != name) continue;
        choice->setChecked(true);
        choice->setFocus();
    }
}

const exports::Format& ExportDialog::format() const {
    return exports::formats().at(formats_->checkedId());
}

// A listing leaves no photo out, and marks the same one as the latest as the window does.
bool ExportDialog::offers(const exports::Switch& option) const {
    return format().takes(option.option) && (!format().text || option.option != &exports::Options::solo);
}

exports::Options ExportDialog::options() const {
    exports::Options chosen{.solo = format().text && soloLatest_, .forSpreadsheet = true};
    for (std::size_t index = 0; index < switches_.size(); ++index)
        if (const exports::Switch& option = exports::switches()[index]; offers(option))
            chosen.*option.option = switches_[index]->isChecked();
    return chosen;
}

bool ExportDialog::besidePhotos() const {
    return format().besidePhotos && beside_->isChecked();
}

}  // namespace likeness::ui::people_workspace
