#pragma once

#include <QByteArray>
#include <QString>

#include <memory>

class QFile;

// A file name is any bytes, and old archives hold names that are not UTF-8. In a photo's path each such byte
// stands as a private-use character, which survives SQLite and JSON. QFile cannot open those paths by itself.
namespace likeness::photos {

QString pathFromNative(const QByteArray& native);
QByteArray nativePath(const QString& path);

/// Opens a regular file for reading. Throws io::Failure with the reason alone.
std::unique_ptr<QFile> openFile(const QString& path);

bool isFile(const QString& path);
bool isFolder(const QString& path);

/// The absolute path with every link followed; empty if nothing is there.
QString canonicalPath(const QString& path);

/// Like io::saveFile, for any name, and it makes the folders above the file.
void replaceFile(const QString& path, const QByteArray& content);

}  // namespace likeness::photos
