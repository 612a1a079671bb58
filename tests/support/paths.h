#pragma once

#include <QString>

namespace likeness::test {

/// The built `likeness`. A test that runs it also needs `add_dependencies(test_NAME likeness)`.
QString program();

/// A path below the repository's root.
QString sourcePath(const QString& relative);

/// A path below `$LIKENESS_TEST_DATA`, the labelled data that is not ours to ship; empty where it is absent.
QString dataPath(const QString& relative);

/// `$LIKENESS_TEST_MODELS`, a folder with the face models; empty where there is none.
QString modelsFolder();

/// Writes a fixture, with the folders above it, and returns its path.
QString writeFile(const QString& path, const QByteArray& content);
QByteArray readFile(const QString& path);

}  // namespace likeness::test
