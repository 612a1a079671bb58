#pragma once

#include <QStringList>

// What a file's name says about it, in any letter case. Every function takes a name without its folder.
namespace likeness::photos {

enum class FileKind { Other, Photo, Raw, XmpSidecar, TakeoutSidecar, PicasaSidecar };

FileKind kindOf(const QString& name);

/// The name without its last extension.
QString stemOf(const QString& name);

/// The names that a photo's sidecar of this kind can have, the most specific first.
QStringList sidecarNames(const QString& photoName, FileKind kind);

}  // namespace likeness::photos
