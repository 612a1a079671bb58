#pragma once

#include <QString>

namespace likeness::album {

class Album;

struct Demo {
    QString folder;
    QString libraryFile;
};

/// The drawn family album as a folder of photos with its library, in the user's data directory. It is made
/// on first use and keeps its answers like any other album. Throws io::Failure.
Demo prepareDemo(quint64 seed);

/// Imports the drawn family's tree, unless the demo has had a tree before.
void addDemoTree(Album& demo);

}  // namespace likeness::album
