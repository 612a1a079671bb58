#include "ui/explore/dialogs/find_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>

#include "ui/common/labels.h"

namespace likeness::ui::explore {

constexpr std::size_t kMostFound = 100;

FindDialog::FindDialog(Scene scene, QWidget* parent) : QDialog(parent), scene_(std::move(scene)) {
    setWindowTitle(tr("Find a place"));
    auto* name = new QLineEdit;
    name->setAccessibleName(tr("Name"));
    name->setPlaceholderText(tr("Part of a name, such as %1").arg(scene_.name(0).left(40)));
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Places found"));
    QLabel* status = makeLabel({}, TextStyle::Quiet);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const auto addButton = [&](const QString& text, void (FindDialog::*request)(std::size_t)) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::AcceptRole);
        button->setEnabled(false);
        connect(list, &QListWidget::currentRowChanged, button,
                [button](int row) { button->setEnabled(row >= 0); });
        connect(button, &QPushButton::clicked, this, [this, list, request] {
            Q_EMIT(this->*request)(list->currentItem()->data(Qt::UserRole).toULongLong());
        });
        return button;
    };
    QPushButton* pin = addButton(tr("&Pin to compare"), &FindDialog::pinRequested);
    addButton(tr("Add to &Q"), &FindDialog::queryPointRequested);
    connect(list, &QListWidget::itemDoubleClicked, pin, &QPushButton::click);
    for (const int step : {-1, 1})
        new QShortcut(
            step < 0 ? Qt::Key_Up : Qt::Key_Down, name,
            [list, step] {
                list->setCurrentRow(std::min(std::max(list->currentRow() + step, 0), list->count() - 1));
            },
            Qt::WidgetShortcut);

    const auto show = [this, name, list, status](const Rows& rows) {
        list->clear();
        for (const std::size_t row : rows) {
            if (!scene_.contains(row)) continue;
            list->addItem(scene_.gazetteer().placeAt(row).description);
            list->item(list->count() - 1)->setData(Qt::UserRole, qulonglong{row});
        }
        list->setCurrentRow(0);
        status->setText(rows.size() == kMostFound ? tr("The first %1 are shown.").arg(kMostFound)
                        : rows.empty() && !name->text().isEmpty() ? tr("No place has that name.")
                                                                  : QString());
    };
    connect(name, &QLineEdit::textChanged, this, [this, list, show](const QString& text) {
        list->setCurrentRow(-1);  // so that Enter cannot take a place found for an earlier text
        job_.start(
            [scene = scene_, text](const std::stop_token& stop) {
                return scene.gazetteer().search(text, kMostFound, stop);
            },
            show);
    });
    auto* column = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{name, list, status, buttons})
        column->addWidget(part);
    pin->setDefault(true);
    resize(520, 380);
}

}  // namespace likeness::ui::explore
