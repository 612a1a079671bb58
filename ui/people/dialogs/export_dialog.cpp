#include "ui/people/dialogs/export_dialog.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QRadioButton>

#include "ui/common/labels.h"

namespace likeness::ui::people_workspace {

using exports::Format;

ExportDialog::ExportDialog(bool soloLatest, QWidget* parent)
    : QDialog(parent),
      soloLatest_(soloLatest),
      formats_(new QButtonGroup(this)),
      solo_(new QCheckBox(tr("Leave out &group photos, where a person has others"))),
      namedOnly_(new QCheckBox(tr("Only people with a &name"))),
      links_(new QCheckBox(tr("&Links instead of copies"))),
      beside_(new QCheckBox(tr("Write the sidecars &beside the photos, where other programs look"))) {
    setWindowTitle(tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(16);
    const auto offer = [&](Format format, const QString& name, const QString& description) {
        auto* choice = new QRadioButton(name);
        choice->setAccessibleDescription(description);
        const int row = grid->rowCount();
        formats_->addButton(choice, static_cast<int>(format));
        grid->addWidget(choice, row, 0);
        grid->addWidget(makeLabel(description, TextStyle::Quiet), row, 1);
    };
    offer(Format::Html, tr("&Web album"), tr("One HTML file with each person's timeline"));
    offer(Format::Folders, tr("&Folders"), tr("One for each person, numbered from oldest to newest"));
    offer(Format::Xmp, tr("&XMP sidecars"), tr("The named faces, for digiKam, Immich and exiftool"));
    offer(Format::Csv, tr("CS&V"), tr("A table for a spreadsheet"));
    offer(Format::Json, tr("&JSON"), tr("Everything, for your own programs"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->addLayout(grid);
    layout->addSpacing(12);
    for (QCheckBox* option : {solo_, namedOnly_, links_, beside_}) layout->addWidget(option);
    layout->addSpacing(12);
    layout->addWidget(buttons);

    const auto adapt = [this, buttons] {
        for (QCheckBox* option : {solo_, namedOnly_})
            option->setEnabled(format() == Format::Html || format() == Format::Folders);
        links_->setEnabled(format() == Format::Folders);
        beside_->setEnabled(format() == Format::Xmp);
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

Format ExportDialog::format() const {
    return static_cast<Format>(formats_->checkedId());
}

exports::Options ExportDialog::options() const {
    const auto chosen = [](const QCheckBox* option) { return option->isEnabled() && option->isChecked(); };
    // A listing leaves no photo out, and marks the same one as the latest as the window does.
    const bool listing = format() == Format::Csv || format() == Format::Json;
    return {.solo = listing ? soloLatest_ : chosen(solo_),
            .namedOnly = chosen(namedOnly_),
            .links = chosen(links_),
            .forSpreadsheet = true};
}

bool ExportDialog::besidePhotos() const {
    return format() == Format::Xmp && beside_->isChecked();
}

}  // namespace likeness::ui::people_workspace
