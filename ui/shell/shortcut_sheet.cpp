#include "ui/shell/shortcut_sheet.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace likeness::ui {
namespace {

struct Section {
    QString title;
    QList<QAction*> actions;
    bool showing = true;
};

/// The outermost named part of the workspace that holds the action: its page, where keys differ by page.
const QWidget* placeOf(const QAction* action, const QWidget* workspace) {
    const QWidget* place = workspace;
    for (const QObject* owner = action->parent(); owner != workspace; owner = owner->parent())
        if (const auto* widget = qobject_cast<const QWidget*>(owner);
            widget && !widget->accessibleName().isEmpty())
            place = widget;
    return place;
}

/// The keys that work now come first.
QList<Section> sectionsOf(const QWidget* workspace, const QWidget* window) {
    QList<Section> sections{{workspace->accessibleName(), {}}};
    for (QAction* action : workspace->findChildren<QAction*>()) {
        const QWidget* place = placeOf(action, workspace);
        const auto section = std::ranges::find(sections, place->accessibleName(), &Section::title);
        if (section == sections.end())
            sections.append({place->accessibleName(), {action}, place->isVisible()});
        else
            section->actions << action;
    }
    sections << Section{ShortcutSheet::tr("Everywhere"), window->actions()};
    std::stable_partition(sections.begin(), sections.end(), std::mem_fn(&Section::showing));
    return sections;
}

}  // namespace

ShortcutSheet::ShortcutSheet(const QWidget* workspace, QWidget* window) : QDialog(window) {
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
    for (const Section& section : sectionsOf(workspace, window)) {
        auto* heading = new QTreeWidgetItem({section.title});
        heading->setFont(0, bold);
        QList<QStringList> rows;
        for (const QAction* action : section.actions) {
            const QStringList row{action->text().remove('&'),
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
