#include "ui/slides/exporter.h"

#include <QFileDialog>
#include <QProgressDialog>
#include <QRegularExpression>

#include "core/common/io/files.h"
#include "core/common/io/home.h"
#include "ui/common/labels.h"
#include "ui/common/latest_job.h"
#include "ui/slides/pdf_deck.h"
#include "ui/slides/steps_dialog.h"
#include "ui/slides/web_page.h"

namespace likeness::ui::slides {

QFileDialog* Exporter::ask(const QString& title, const QString& filter, const Use& use) {
    auto* dialog = new QFileDialog(window_, title, folder_, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this, use](const QString& path) {
        if (!path.startsWith(io::dataFolder())) folder_ = QFileInfo(path).path();
        use(path);
    });
    return dialog;
}

void Exporter::saveAs(const QString& name, const QString& filter, const Write& write, const Use& saved) {
    QFileDialog* dialog =
        ask(tr("Save as"), filter, [this, write, saved](const QString& path) { start(path, write, saved); });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setFileMode(QFileDialog::AnyFile);
    dialog->setDefaultSuffix(QFileInfo(name).suffix());
    dialog->selectFile(name);
    dialog->open();
}

void Exporter::start(const QString& path, const Write& write, const Use& saved) {
    const QString name = QFileInfo(path).fileName();
    auto* dialog = new QProgressDialog(window_);
    dialog->setLabel(makeLabel(tr("Writing %1…").arg(name)));
    dialog->setCancelButtonText(tr("Stop"));
    dialog->setAutoReset(false);
    dialog->setMinimumDuration(1000);
    dialog->setValue(0);
    // A job of its own, so that a second save does not drop the first.
    auto* job = new LatestJob(dialog);
    connect(dialog, &QProgressDialog::canceled, dialog, &QObject::deleteLater);
    connect(job, &LatestJob::failed, this, [this, dialog](const QString& message) {
        dialog->deleteLater();
        showError(window_, message);
    });
    const Progress progress = [job, dialog](int done, int total) {
        QMetaObject::invokeMethod(job, [=] { dialog->setValue(100 * done / total); });
    };
    job->start(
        [=](const std::stop_token& stop) {
            write(path, progress, stop);
            return path;
        },
        [this, dialog, name, saved](const QString& written) {
            dialog->deleteLater();
            Q_EMIT reported(tr("Saved %1.").arg(name));
            if (saved) saved(written);
        });
}

void Exporter::exportFigure(const QString& name, const QString& filter, const Page& page, bool presenting) {
    saveAs(name, filter,
           [page, font = slideFont(window_->font(), kSlideSize, presenting), palette = window_->palette()](
               const QString& path, auto&&...) { savePage(path, page, font, palette); });
}

void Exporter::exportTrials(const QString& stem, const Show& experiment) {
    saveAs(stem + tr("-experiment.csv"), tr("CSV tables (*.csv)"),
           [csv = experiment.csv](const QString& path, auto&&...) { io::saveFile(path, csv()); });
}

void Exporter::exportWebPage(const QString& stem, const Deck& deck) {
    saveAs(stem + ".html", tr("Web pages (*.html)"),
           [deck](auto& path, auto& progress, auto& stop) { saveWebPage(path, deck, progress, stop); });
}

void Exporter::exportPdf(const QString& stem, const Deck& deck) {
    saveAs(stem + ".pdf", tr("PDF documents (*.pdf)"),
           [deck](auto& path, auto& progress, auto& stop) { savePdfDeck(path, deck, progress, stop); });
}

void Exporter::exportChosenSteps(const QString& stem, Deck deck, const Show& run, int currentStep) {
    auto* dialog = new StepsDialog(run, currentStep, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, stem, deck = std::move(deck)]() mutable {
        deck.parts.front().steps = dialog->steps();
        if (!dialog->wantsExplanation()) deck.parts.resize(1);
        exportPdf(stem, deck);
    });
    dialog->open();
}

QString fileStem(const QString& title) {
    static const QRegularExpression other(R"([^\w]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString stem = title.left(60).toLower().split(other, Qt::SkipEmptyParts).join('-');
    return stem.isEmpty() ? Exporter::tr("slides") : stem;
}

}  // namespace likeness::ui::slides
