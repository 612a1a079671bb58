#include "ui/shell/shortcut_sheet.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace likeness::ui {

ShortcutSheet::ShortcutSheet(const QList<Section>& sections, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Keyboard shortcuts"));
    auto* list = new QTreeWidget;
    list->setAccessibleName(windowTitle());
    list->setHeaderLabels({tr("Action"), tr("Key")});
    list->setAlternatingRowColors(true);
    list->setRootIsDecorated(false);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    QFont bold = font();
    bold.setBold(true);
    for (const Section& section : sections) {
        auto* heading = new QTreeWidgetItem({section.title});
        heading->setFont(0, bold);
        QList<QStringList> rows;
        for (const QAction* action : section.actions) {
            const QStringList row{action->iconText(),
                                  QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)};
            if (row[0].isEmpty() || row[1].isEmpty() || rows.contains(row)) continue;
            rows << row;
            new QTreeWidgetItem(heading, row);
        }
        if (rows.isEmpty())
            delete heading;
        else
            list->addTopLevelItem(heading);
    }
    list->expandAll();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(list);
    layout->addWidget(buttons);
    resize(560, 600);
}

}  // namespace likeness::ui
