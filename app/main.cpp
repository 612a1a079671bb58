#include <QApplication>

#include <map>
#include <memory>

#include "app/command_line.h"
#include "app/commands.h"

int main(int argc, char** argv) {
    using namespace likeness::app;
    const std::map<std::string, int (*)(const QStringList&)> subcommands{
        {"models", runModels},
    };
    const auto subcommand = subcommands.find(argc > 1 ? argv[1] : "");
    const bool windowed = subcommand == subcommands.end();
    const std::unique_ptr<QCoreApplication> application =
        windowed ? std::make_unique<QApplication>(argc, argv)
                 : std::make_unique<QCoreApplication>(argc, argv);
    QCoreApplication::setOrganizationName("likeness");
    QCoreApplication::setApplicationName("likeness");
    QCoreApplication::setApplicationVersion(LIKENESS_VERSION);
    try {
        const QStringList arguments = QCoreApplication::arguments();
        return windowed ? runWindow(arguments.mid(1)) : subcommand->second(arguments.mid(2));
    } catch (const UsageError& error) {
        printMessage(QString("likeness: ") + error.what());
        return 2;
    } catch (const std::exception& error) {
        printMessage(QString("likeness: ") + error.what());
        return 1;
    }
}
