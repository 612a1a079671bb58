#include "ui/people/tasks/export_bar.h"

#include <QAction>
#include <QDesktopServices>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QUrl>

#include "core/album/exports/parts.h"
#include "ui/common/labels.h"
#include "ui/people/dialogs/export_dialog.h"
#include "ui/people/dialogs/file_choice.h"

namespace likeness::ui::people_workspace {

ExportBar::ExportBar(const Context& context)
    : context_(context),
      cancel_(addButton(tr("Cancel"), Qt::CTRL | Qt::SHIFT | Qt::Key_X,
                        [this] {
                            job_.cancel();
                            conclude(tr("The export is cancelled. Nothing was left half written."),
                                     Tone::News);
                        })),
      open_(addButton(tr("Open"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
                      [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(written_)); })),
      dismiss_(addButton(tr("Hide"), Qt::CTRL | Qt::SHIFT | Qt::Key_X, [this] { hide(); })) {
    setAccessibleName(tr("Export"));
    connect(&job_, &LatestJob::failed, this, [this](const QString& message) {
        hide();
        showError(parentWidget(), message);
    });
}

void ExportBar::choose(const QString& format) {
    if (job_.isRunning())
        return showError(parentWidget(), tr("Wait for the export that is running, or cancel it."));
    auto* dialog = new ExportDialog(context_.overview().snapshot(), context_.workspace.preferences.soloLatest,
                                    parentWidget());
    dialog->selectFormat(format);
    dialog->setTitle(title_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        title_ = dialog->title();
        exports::Options options = dialog->options();
        options.workerProgram = context_.workspace.options.workerProgram;
        if (dialog->besidePhotos())
            write(dialog->format(), options, {});
        else if (dialog->format().needsFolder)
            checkSize(dialog->format(), options);
        else
            choosePlace(dialog->format(), options, false);
    });
    dialog->open();
}

void ExportBar::checkSize(const exports::Format& format, const exports::Options& options) {
    job_.start([=, &format, snapshot = context_.overview().snapshot()](
                   const std::stop_token&) { return format.needsFolder(snapshot, options); },
               [=, this, &format](bool tooLarge) {
                   tooLarge ? offerBook(format, options) : choosePlace(format, options, false);
               });
}

void ExportBar::offerBook(const exports::Format& format, const exports::Options& options) {
    auto* box = new QMessageBox(QMessageBox::Information, tr("Export"),
                                tr("These are too many photos for one file that fits an e-mail."),
                                QMessageBox::Cancel, parentWidget());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setInformativeText(
        tr("A book opens on any phone, and a folder of web pages only on a computer. Or "
           "choose fewer people or years."));
    QPushButton* book = box->addButton(tr("Make a small &book"), QMessageBox::AcceptRole);
    QPushButton* folder = box->addButton(tr("Write the &folder"), QMessageBox::AcceptRole);
    box->setDefaultButton(book);
    exports::Options small = options;
    small.forScreen = true;
    connect(book, &QPushButton::clicked, this,
            [=, this] { choosePlace(exports::formatNamed("book"), small, false); });
    connect(folder, &QPushButton::clicked, this, [=, this, &format] { choosePlace(format, options, true); });
    box->open();
}

void ExportBar::choosePlace(const exports::Format& format, const exports::Options& options, bool tooLarge) {
    const QString folder = QDir(context_.overview().catalog().folder).dirName();
    const QString name = format.hasTitle            ? exports::fileNameFor(exports::titleOf(options))
                         : format.name == u"copies" ? tr("Copies of %1").arg(folder)
                                                    : tr("People in %1").arg(folder);
    if (!format.suffix.isEmpty() && !tooLarge)
        return chooseNewFile(parentWidget(), tr("Export as"), name + '.' + format.suffix,
                             [=, this, &format](const QString& file) {
                                 exports::Options confirmed = options;
                                 confirmed.replace = true;  // the file dialog has asked
                                 write(format, confirmed, file);
                             });
    chooseFolder(
        parentWidget(), tr("Export into"), QDir::homePath(), [=, this, &format](const QString& place) {
            // In a folder of their own, or hundreds would litter the home. Sidecars mirror the photos' paths.
            const bool asChosen = format.besidePhotos || QDir(place).dirName() == name;
            write(format, options, (asChosen ? place : QDir(place).filePath(name)) + (tooLarge ? "/" : ""));
        });
}

void ExportBar::write(const exports::Format& format, const exports::Options& options, const QString& out) {
    written_.clear();
    open_->setVisible(false);
    dismiss_->setVisible(false);
    cancel_->setVisible(true);
    tellProgress(tr("Exporting…"), 0);
    job_.start(
        [=, this, &format, snapshot = context_.overview().snapshot()](const std::stop_token& stop) {
            int shownPercent = 0;
            const auto report = [&](int done, int total) {
                const int percent = static_cast<int>(100LL * done / std::max(1, total));
                if (std::exchange(shownPercent, percent) == percent) return;
                QMetaObject::invokeMethod(this, [this, stop, percent] {
                    if (!stop.stop_requested()) tellProgress(tr("Exporting…"), percent / 100.0);
                });
            };
            return exports::write(snapshot, format, out, options, report, stop);
        },
        [=, this, &format](const exports::Summary& summary) {
            written_ = summary.file.isEmpty() ? out : summary.file;
            const QString message = exports::describe(summary, format, out);
            conclude(message, summary.refused.empty() ? Tone::News : Tone::Trouble);
            Q_EMIT exported();
            constexpr std::size_t kMostListed = 8;
            if (!summary.refused.empty())
                showError(
                    parentWidget(),
                    (QStringList{message} + exports::describeRefusals(summary, kMostListed)).join("\n\n"));
        });
}

void ExportBar::conclude(const QString& message, Tone tone) {
    cancel_->setVisible(false);
    open_->setVisible(!written_.isEmpty());
    dismiss_->setVisible(true);
    tell(message, tone);
}

}  // namespace likeness::ui::people_workspace
