#include <QGuiApplication>

#include <algorithm>

#include "app/command_line.h"
#include "app/commands.h"
#include "core/common/io/file_names.h"
#include "core/common/io/home.h"

namespace likeness::app {
namespace {

struct Subcommand {
    QString name;
    int (*run)(const QStringList&);
};

int run(int& argc, char** argv) {
    const std::vector<Subcommand> subcommands{
        {"scan", runScan},       {"scan-worker", runScanWorker},
        {"ask", runAsk},         {"export", runExport},
        {"folders", runFolders}, {"crowd", runCrowd},
        {"models", runModels},   {"search", runSearch},
        {"serve", runServe},     {"letter", runLetter},
        {"tree", runTree},
    };
    QStringList arguments;
    for (int i = 1; i < argc; ++i) arguments << io::pathFromNative(argv[i]);
    const auto subcommand = std::ranges::find(subcommands, arguments.value(0), &Subcommand::name);
    if (subcommand == subcommands.end()) return runWindow(arguments, argc, argv);
    // Drawing text needs Qt's fonts, but no display.
    const bool draws =
        subcommand->name == "letter" || arguments.join('=').contains("-format=book", Qt::CaseInsensitive) ||
        std::ranges::any_of(arguments, [](const QString& word) { return word.startsWith("--figure"); });
    if (draws) qputenv("QT_QPA_PLATFORM", "offscreen");
    const std::unique_ptr<QCoreApplication> application =
        draws ? std::make_unique<QGuiApplication>(argc, argv)
              : std::make_unique<QCoreApplication>(argc, argv);
    return subcommand->run(arguments.mid(1));
}

}  // namespace
}  // namespace likeness::app

int main(int argc, char** argv) {
    using namespace likeness::app;
    likeness::io::setUpHome();
    QCoreApplication::setApplicationVersion(LIKENESS_VERSION);
    try {
        return run(argc, argv);
    } catch (const UsageError& error) {
        printMessage(QString("likeness: ") + error.what());
        return 2;
    } catch (const std::exception& error) {
        printMessage(QString("likeness: ") + error.what());
        return 1;
    }
}
