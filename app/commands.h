#pragma once

#include <QStringList>

/// Each subcommand takes the arguments after its name and returns the exit status.
namespace likeness::app {

int runModels(const QStringList& arguments);
int runWindow(const QStringList& arguments);

}  // namespace likeness::app
