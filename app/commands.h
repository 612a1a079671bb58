#pragma once

#include <QStringList>

/// Each subcommand takes the arguments after its name and returns the exit status.
namespace likeness::app {

int runScan(const QStringList& arguments);
/// What a scan starts on each core; not for users.
int runScanWorker(const QStringList& arguments);
int runFolders(const QStringList& arguments);
int runTree(const QStringList& arguments);
int runAsk(const QStringList& arguments);
int runServe(const QStringList& arguments);
int runLetter(const QStringList& arguments);
int runExport(const QStringList& arguments);
int runCrowd(const QStringList& arguments);
int runModels(const QStringList& arguments);
int runSearch(const QStringList& arguments);

/// Makes the QApplication itself, once it is clear that a display is needed.
int runWindow(const QStringList& arguments, int& argc, char** argv);

}  // namespace likeness::app
