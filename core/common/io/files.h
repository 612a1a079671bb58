#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

class QIODevice;

namespace likeness::io {

/// The whole file. Throws Failure, at once where the file is larger than `mostBytes`.
QByteArray readFile(const QString& path, qint64 mostBytes);

/// Whether it is a regular file, or a link to one.
bool isFile(const QString& path);
bool isFolder(const QString& path);

/// Replaces the file in one step, so that a kill or a full disk leaves the old one. Throws Failure.
void saveFile(const QString& path, const std::function<void(QIODevice&)>& write);
void saveFile(const QString& path, const QByteArray& content);

/// Makes the folders above a file that is to be saved. Throws Failure.
void makeFoldersAbove(const QString& path);

}  // namespace likeness::io
