#include "ui/people/folders/folders_dialog.h"

#include <QAction>
#include <QDir>
#include <QHeaderView>
#include <QTreeWidget>

#include "core/common/io/files.h"
#include "ui/common/labels.h"
#include "ui/people/dialogs/file_choice.h"
#include "ui/people/document/captions.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {
namespace {

constexpr int kFolderPathRole = Qt::UserRole;

QString stateOfFolder(const library::Catalog& catalog, const QString& folder) {
    if (!io::isFolder(folder)) return FoldersDialog::tr("Not found: unplugged, or moved?");
    const QString start = folder + '/';
    return Captions::photos(std::ranges::count_if(catalog.photos, [&](const auto& entry) {
        return !entry.second.missing && std::ranges::any_of(entry.second.paths, [&](const QString& path) {
            return catalog.pathOf(path).startsWith(start);
        });
    }));
}

}  // namespace

FoldersDialog::FoldersDialog(const Context& context, Apply apply, QWidget* parent)
    : QDialog(parent), context_(context), apply_(std::move(apply)), rows_(new QTreeWidget) {
    setWindowTitle(tr("Folders of this library"));
    setAttribute(Qt::WA_DeleteOnClose);
    makeActions();
    rows_->setAccessibleName(tr("Folders"));
    rows_->setColumnCount(2);
    rows_->setHeaderHidden(true);
    rows_->setRootIsDecorated(false);
    rows_->setItemsExpandable(false);
    rows_->setTextElideMode(Qt::ElideMiddle);
    rows_->header()->setStretchLastSection(false);
    rows_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    rows_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    QLabel* note =
        makeLabel(tr("People and answers are shared across these folders. Removing one or leaving it "
                     "out deletes no photo, and its answers come back with it."),
                  TextStyle::Quiet);
    note->setWordWrap(true);
    QAction* done = makeAction(this, tr("Close"), Qt::Key_Escape, [this] { accept(); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(10);
    layout->addWidget(rows_, 1);
    layout->addLayout(makeRow({plainButton(leaveOut_), plainButton(takeIn_), plainButton(relocate_),
                               plainButton(remove_), nullptr}));
    layout->addWidget(note);
    layout->addLayout(makeRow({primaryButton(add_), nullptr, plainButton(done)}));

    connect(rows_, &QTreeWidget::currentItemChanged, this, &FoldersDialog::updateActions);
    connect(&context_.document, &Document::changed, this, &FoldersDialog::list);
    list();
    rows_->setFocus();
}

void FoldersDialog::makeActions() {
    add_ = makeAction(this, tr("Add a folder…"), Qt::Key_A, [this] {
        chooseFolder(this, tr("Add a photo folder"), QDir::homePath(), [this](const QString& folder) {
            apply_([=](library::FolderEditor& folders) { folders.add(folder); }, tr("Added %1").arg(folder));
        });
    });
    leaveOut_ = makeAction(this, tr("Leave out a subfolder…"), Qt::Key_L, [this] {
        chooseFolder(this, tr("Leave out a subfolder"), chosenFolder(), [this](const QString& subfolder) {
            apply_([=](library::FolderEditor& folders) { folders.leaveOut(subfolder); },
                   tr("Left out %1").arg(subfolder));
        });
    });
    takeIn_ = makeAction(this, tr("Take in again"), Qt::Key_T, [this] {
        apply_([subfolder = chosenPath()](library::FolderEditor& folders) { folders.takeIn(subfolder); },
               tr("Took in %1").arg(chosenPath()));
    });
    relocate_ = makeAction(this, tr("It has moved…"), Qt::Key_M, [this] {
        const QString folder = chosenFolder();
        chooseFolder(this, tr("Where is %1 now?").arg(QDir(folder).dirName()), folder,
                     [=, this](const QString& place) {
                         apply_([=](library::FolderEditor& folders) { folders.relocate(folder, place); },
                                tr("The folder is now %1").arg(place));
                     });
    });
    remove_ = makeAction(this, tr("Remove"), Qt::Key_Delete, [this] {
        apply_([folder = chosenFolder()](library::FolderEditor& folders) { folders.remove(folder); },
               tr("Removed %1 from the library").arg(chosenFolder()));
    });
}

void FoldersDialog::list() {
    const library::Catalog& catalog = context_.overview().catalog();
    const QString chosen = chosenPath();
    rows_->clear();
    const auto addRow = [&](QTreeWidgetItem* parent, const QString& path, const QString& name,
                            const QString& state) {
        auto* row = new QTreeWidgetItem(parent, {name, state + ' '});
        row->setData(0, kFolderPathRole, path);
        row->setToolTip(0, plainToolTip(path));
        row->setSizeHint(0, {0, 2 * fontMetrics().height()});
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        if (path == chosen || !rows_->currentItem()) rows_->setCurrentItem(row);
        return row;
    };
    for (const QString& folder : catalog.folders()) {
        QTreeWidgetItem* row =
            addRow(rows_->invisibleRootItem(), folder, folder, stateOfFolder(catalog, folder));
        for (const QString& subfolder : catalog.leftOut)
            if (subfolder.startsWith(folder + '/'))
                addRow(row, subfolder, subfolder.mid(folder.size() + 1), tr("Left out"));
    }
    rows_->expandAll();
    updateActions();
}

void FoldersDialog::updateActions() {
    const bool isFolder = chosenPath() == chosenFolder();
    takeIn_->setEnabled(!isFolder);
    relocate_->setEnabled(isFolder);
    remove_->setEnabled(isFolder && rows_->topLevelItemCount() > 1);
}

QString FoldersDialog::chosenPath() const {
    return rows_->currentIndex().siblingAtColumn(0).data(kFolderPathRole).toString();
}

QString FoldersDialog::chosenFolder() const {
    const QModelIndex above = rows_->currentIndex().parent();
    return above.isValid() ? above.data(kFolderPathRole).toString() : chosenPath();
}

}  // namespace likeness::ui::people_workspace
