// How the workspace deletes a library, or replaces it with a backup.
#include <QMessageBox>
#include <QPushButton>

#include "core/album/library/library_file.h"
#include "core/album/library/locate.h"
#include "ui/common/labels.h"
#include "ui/people/dialogs/file_choice.h"
#include "ui/people/library_screen.h"
#include "ui/people/pages/welcome_page.h"
#include "ui/people/people_workspace.h"

namespace likeness::ui {
namespace {

void confirmLoss(QWidget* parent, const QString& action, const QString& question, const QString& loss,
                 const std::function<void()>& confirmed) {
    auto* box = new QMessageBox(QMessageBox::Warning, action, {}, QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    box->setInformativeText(loss);
    const QPushButton* confirm = box->addButton('&' + action, QMessageBox::DestructiveRole);
    box->setDefaultButton(QMessageBox::Cancel);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(confirm, &QPushButton::clicked, parent, confirmed, Qt::QueuedConnection);
    box->open();
}

}  // namespace

void PeopleWorkspace::confirmErase() {
    const people_workspace::Source source = screen_->document().source();
    confirmLoss(this, tr("Delete the library"), tr("Delete the library of %1?").arg(source.folder),
                tr("All of its face data, names and answers go, and this cannot be undone. "
                   "Your photos, exports and backups stay."),
                [this, source] { erase(source); });
}

void PeopleWorkspace::erase(const people_workspace::Source& source) {
    people_workspace::history::noteClosed();
    people_workspace::history::forget(source.folder);
    listRecentFolders();
    unload(tr("Deleting the library…"));
    albumThread_.run(
        this,
        [this, source](auto& /*album*/) {
            scanThread_.waitForDone();
            album::Album::erase(source.libraryFile);
            return tr("The library of %1 is deleted.").arg(source.folder);
        },
        [this](const QString& message) { welcome_->setStatus(message); },
        [this](const QString& message) { welcome_->setStatus(message, true); });
}

void PeopleWorkspace::chooseBackup() {
    people_workspace::chooseFile(
        this, tr("Restore a backup"), "*.likeness", [this, source = *wanted_](const QString& backup) {
            confirmLoss(this, tr("Restore the backup"),
                        tr("Replace the library of %1 with %2?").arg(source.folder, backup),
                        tr("Names and answers given since that backup go, and this cannot be undone."),
                        [this, source, backup] { restore(source, backup); });
        });
}

void PeopleWorkspace::restore(const people_workspace::Source& source, const QString& backup) {
    unload(tr("Restoring the backup…"));
    albumThread_.run(
        this,
        [this, source, backup](auto& album) {
            album.reset();
            scanThread_.waitForDone();
            const QString file =
                source.libraryFile.isEmpty() ? library::libraryFileFor(source.folder) : source.libraryFile;
            library::restoreLibrary(backup, file, source.folder);
            return source;
        },
        [this](const people_workspace::Source& restored) { load(restored); },
        [this, source](const QString& message) {
            load(source);
            showError(this, message);
        });
}

}  // namespace likeness::ui
