#include <QDir>
#include <QLocale>
#include <QScopeGuard>

#include <cstdio>

#include "app/command_line.h"
#include "app/commands.h"
#include "core/common/io/system.h"
#include "core/faces/models/install.h"

namespace likeness::app {
namespace {

void downloadModels(const QString& folder) {
    const bool onTerminal = io::errorsGoToTerminal();
    const auto clearLine = qScopeGuard([&] {
        if (onTerminal) std::fputs("\r\033[K", stderr);
    });
    const auto show = [&](const models::Progress& progress) {
        if (onTerminal)
            std::fprintf(stderr, "\r\033[K%3.0f%% %s", 100 * progress.fraction,
                         qUtf8Printable(progress.name));
    };
    try {
        models::download(folder, show, {});
    } catch (const io::Failure& failure) {
        throw io::Failure(QObject::tr("%1\nLikeness works without the models. You can also fetch the files "
                                      "elsewhere and run 'likeness models --from DIR'.")
                              .arg(QString::fromUtf8(failure.what())));
    }
}

QString nameOfModelState(models::State state) {
    if (state == models::State::Ready) return QObject::tr("ready");
    return state == models::State::Missing ? QObject::tr("missing") : QObject::tr("damaged");
}

void printModels(const QString& folder) {
    printLine(QObject::tr("Face models in %1").arg(QDir(folder).absolutePath()).toUtf8());
    bool complete = true;
    for (const auto& [file, state] : models::status(folder)) {
        const QString size = QLocale().formattedDataSize(file.size, 1, QLocale::DataSizeSIFormat);
        printLine(
            QString("  %1 %2 (%3; %4; %5)")
                .arg(nameOfModelState(state).leftJustified(8), file.name, file.purpose, size, file.licence)
                .toUtf8());
        complete = complete && state == models::State::Ready;
    }
    if (!complete) printMessage(QObject::tr("Get the rest with --download, or with --from DIR."));
}

}  // namespace

int runModels(const QStringList& arguments) {
    CommandLine line("models", QObject::tr("Says which face models are in place, and gets the rest."),
                     "likeness models --download");
    line.addOption({"download", QObject::tr("Download what is missing or damaged from its publisher.")});
    line.addOption({"from", QObject::tr("Copy what is missing or damaged from this folder."), "DIR"});
    line.addOption(
        {"models",
         QObject::tr("Where the models are kept (default: $LIKENESS_MODELS, else the data directory)."),
         "DIR", models::defaultFolder()});
    line.read(arguments, 0, 0);

    const QString folder = line.value("models");
    if (folder.isEmpty()) throw UsageError(QObject::tr("--models takes a folder."));
    if (line.isSet("from")) models::copyFrom(line.value("from"), folder);
    if (line.isSet("download")) downloadModels(folder);
    printModels(folder);
    return 0;
}

}  // namespace likeness::app
