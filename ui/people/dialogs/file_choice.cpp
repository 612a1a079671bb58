#include "ui/people/dialogs/file_choice.h"

#include <QFileDialog>

namespace likeness::ui::people_workspace {
namespace {

void openFileDialog(QFileDialog* dialog, const PathChosen& chosen) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Queued, since what follows may delete the dialog's parent.
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog->parent(), chosen, Qt::QueuedConnection);
    dialog->open();
}

}  // namespace

void chooseFolder(QWidget* parent, const QString& title, const QString& start, const PathChosen& chosen) {
    auto* dialog = new QFileDialog(parent, title, QFileInfo(start).isDir() ? start : QDir::homePath());
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    openFileDialog(dialog, chosen);
}

void chooseFile(QWidget* parent, const QString& title, const QString& pattern, const PathChosen& chosen) {
    auto* dialog = new QFileDialog(parent, title, QDir::homePath(), pattern);
    dialog->setFileMode(QFileDialog::ExistingFile);
    openFileDialog(dialog, chosen);
}

void chooseNewFile(QWidget* parent, const QString& title, const QString& suggestedName,
                   const PathChosen& chosen) {
    const QString suffix = QFileInfo(suggestedName).suffix();
    auto* dialog = new QFileDialog(parent, title, QDir::homePath(), "*." + suffix);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(suggestedName);
    openFileDialog(dialog, chosen);
}

}  // namespace likeness::ui::people_workspace
