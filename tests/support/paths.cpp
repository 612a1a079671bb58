#include "tests/support/paths.h"

#include <QDir>
#include <QFile>

namespace likeness::test {

QString program() {
    return LIKENESS_PROGRAM;
}

QString sourcePath(const QString& relative) {
    return QDir(LIKENESS_SOURCE_DIR).filePath(relative);
}

QString dataPath(const QString& relative) {
    const QString folder = qEnvironmentVariable("LIKENESS_TEST_DATA");
    const QString path = QDir(folder).filePath(relative);
    return !folder.isEmpty() && QFile::exists(path) ? path : QString();
}

QString modelsFolder() {
    const QString folder = qEnvironmentVariable("LIKENESS_TEST_MODELS");
    return QFile::exists(folder) ? folder : QString();
}

QString writeFile(const QString& path, const QByteArray& content) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

}  // namespace likeness::test
