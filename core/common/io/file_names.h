#pragma once

#include <QByteArray>
#include <QString>

#include <filesystem>

// A file name is any bytes, and old archives hold names that are not UTF-8. In our paths each such byte
// stands as a private-use character, which survives SQLite and JSON. Qt's file classes cannot open those
// paths, so use std::filesystem with toPath(), and the calls of files.h.
namespace likeness::io {

QString pathFromNative(const QByteArray& native);
QByteArray nativePath(const QString& path);

std::filesystem::path toPath(const QString& path);
QString fromPath(const std::filesystem::path& path);

/// The absolute path with every link followed, whether or not the file exists.
std::filesystem::path resolved(const QString& path);
/// The same, but empty if nothing is there.
QString canonicalPath(const QString& path);

}  // namespace likeness::io
