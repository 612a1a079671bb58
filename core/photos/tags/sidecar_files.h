#pragma once

#include <QMap>
#include <QStringList>

#include "core/photos/file_kinds.h"

namespace likeness::photos {

constexpr int kMostSidecarMegabytes = 16;

/// Why each sidecar was passed over, by its name.
using UnreadSidecars = QMap<QString, QString>;

QString fileNameOf(const QString& path);

/// The paths of the files that are named like the photo's sidecars of one kind, the most specific first.
QStringList sidecarsBeside(const QString& photoPath, FileKind kind);

/// The files in which Picasa may have named the contacts of the photo's folder, the nearest first. The
/// folder's own .picasa.ini is not among them.
QStringList picasaContactFiles(const QString& photoPath);

/// Throws io::Failure with the reason alone, at once where the file is past the limit.
QByteArray readSidecar(const QString& path);

}  // namespace likeness::photos
