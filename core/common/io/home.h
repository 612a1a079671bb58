#pragma once

#include <QString>

// Where the program keeps its own files: in the system's usual places, or all in $LIKENESS_HOME.
namespace likeness::io {

/// Names the application to Qt and places its QSettings. Call it first in main().
void setUpHome();

/// The folder above the libraries, the models and the demo.
QString dataFolder();

}  // namespace likeness::io
