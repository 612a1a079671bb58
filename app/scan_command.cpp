#include <QCoreApplication>

#include <cmath>

#include "app/commands.h"
#include "app/library_options.h"
#include "core/album/scan/scan.h"
#include "core/album/scan/worker.h"
#include "core/common/io/system.h"
#include "core/faces/models/model_files.h"

namespace likeness::app {
namespace {

constexpr auto kClearLine = "\r\033[K";

void showScanProgress(const library::ScanProgress& progress) {
    QString text =
        QObject::tr("%1 of %2 photos, %3 faces").arg(progress.done).arg(progress.total).arg(progress.faces);
    if (progress.secondsLeft >= 0)
        text += QObject::tr(", about %1 s left").arg(std::ceil(progress.secondsLeft));
    std::fprintf(stderr, "%s%s", kClearLine, progress.done < progress.total ? qUtf8Printable(text) : "");
}

}  // namespace

int runScan(const QStringList& arguments) {
    CommandLine line("scan",
                     QObject::tr("Finds and describes the faces in the photos that are new or changed."),
                     "likeness scan ~/Pictures");
    addLibraryOptions(line);
    line.read(arguments, 1, 1);
    const library::ScanOptions options{libraryFileOf(line), folderOf(line), modelsFolderOf(line),
                                       QCoreApplication::applicationFilePath()};
    const library::ScanSummary summary =
        library::scan(options, io::errorsGoToTerminal() ? showScanProgress : nullptr);
    if (summary.analysed > 0 && !models::looksComplete(options.modelsFolder))
        printMessage(QObject::tr("Face models are missing from %1, so grouping takes many more questions. "
                                 "`likeness models --download` gets them.")
                         .arg(options.modelsFolder));
    if (summary.analysed > 0) openAlbum(line, album::Album::Access::Read)->saveCache();
    for (const QString& folder : summary.absentFolders)
        printMessage(QObject::tr("The folder %1 is not there, so its photos show as missing.").arg(folder));
    for (const library::Skipped& skipped : summary.skipped)
        printMessage(QObject::tr("Skipped %1: %2").arg(skipped.path, skipped.reason));
    printLine(QObject::tr("Photos: %1 (analysed now: %2, missing: %3). New faces: %4. Skipped files: %5.")
                  .arg(summary.photos)
                  .arg(summary.analysed)
                  .arg(summary.missing)
                  .arg(summary.faces)
                  .arg(summary.skipped.size())
                  .toUtf8());
    return 0;
}

int runScanWorker(const QStringList& arguments) {
    library::serveScanJobs([&]() -> library::AnalysePage {
        return std::bind_front(&analysis::Analyser::analysePage,
                               std::make_shared<analysis::Analyser>(arguments.value(0)));
    });
    return 0;
}

}  // namespace likeness::app
