#include "ui/learn/item_import.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

#include "core/common/io/failure.h"
#include "core/learn/picture_folder.h"
#include "core/learn/scene.h"
#include "ui/common/labels.h"
#include "ui/learn/columns_dialog.h"

namespace likeness::ui::learn {

ItemImport::ItemImport(QWidget* workspace) : workspace_(workspace) {
    connect(&reading_, &LatestJob::failed, this,
            [this](const QString& message) { showError(workspace_, message); });
}

void ItemImport::open(const QString& path) {
    if (QFileInfo(path).isDir())
        return reading_.start(
            [path](const std::stop_token& stop) { return lessons::readPictureFolder(path, stop); },
            [this](const lessons::ItemRows& rows) { Q_EMIT opened(rows); });
    reading_.start(
        [path](const std::stop_token&) {
            if (QFileInfo(path).size() > 16 << 20)
                throw io::Failure(tr("%1 is larger than 16 MB, too large for a lesson.").arg(path));
            return lessons::ItemFile(path);
        },
        [this](const lessons::ItemFile& file) {
            file.doubtfulLine().isEmpty() ? askForColumns(file) : askForHeader(file);
        });
}

void ItemImport::askForHeader(const lessons::ItemFile& file) {
    auto* box =
        new QMessageBox(QMessageBox::Question, tr("The first line"), {}, QMessageBox::Cancel, workspace_);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(tr("Is “%1” one of the items, or a heading?").arg(file.doubtfulLine().left(80)));
    for (const bool header : {false, true})
        connect(box->addButton(header ? tr("A &heading") : tr("An &item"), QMessageBox::AcceptRole),
                &QPushButton::clicked, this, [this, settled = file, header]() mutable {
                    if (reportingErrors(workspace_, [&] { settled.setHeader(header); }))
                        askForColumns(settled);
                });
    box->open();
}

void ItemImport::askForColumns(const lessons::ItemFile& file) {
    if (file.size() > lessons::Scene::kMostItems)
        return showError(workspace_, tr("The file has %L1 items, and a lesson shows at most %L2.")
                                         .arg(file.size())
                                         .arg(lessons::Scene::kMostItems));
    const auto use = [this, file](const lessons::ItemColumns& columns) {
        reportingErrors(workspace_, [&] { Q_EMIT opened(file.rows(columns)); });
    };
    if (!file.table()) return use({});
    const lessons::ItemColumns guess = lessons::guessItemColumns(*file.table());
    if (!ColumnsDialog::isNeeded(*file.table(), guess)) return use(guess);
    auto* dialog = new ColumnsDialog(*file.table(), guess, workspace_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [dialog, use] { use(dialog->columns()); });
    dialog->open();
}

}  // namespace likeness::ui::learn
