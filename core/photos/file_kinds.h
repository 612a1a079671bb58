#pragma once

#include <QStringList>

// What a file's name says about it, in any letter case. Every function takes a name without its folder.
namespace likeness::photos {

enum class FileKind { Other, Photo, Raw, XmpSidecar, TakeoutSidecar, PicasaSidecar };

/// Those of photos and RAW files, in lower case and with their dot.
QStringList photoExtensions();

FileKind kindOf(const QString& name);

/// A sentence for a video, or for a picture in a format that is not read. Empty for any other file.
QString whyNotRead(const QString& name);

/// The name without its last extension.
QString stemOf(const QString& name);

/// With its dot, in lower case, and in one spelling: ".jpg" for a.JPEG.
QString extensionOf(const QString& name);

/// The names that a photo's sidecar of this kind can have, the most specific first.
QStringList sidecarNames(const QString& photoName, FileKind kind);

}  // namespace likeness::photos
