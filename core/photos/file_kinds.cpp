#include "core/photos/file_kinds.h"

#include <QHash>
#include <QObject>

#include "core/photos/tags/takeout.h"

namespace likeness::photos {
namespace {

QStringList xmpNames(const QString& name) {
    const QString stem = stemOf(name);
    const QString extension = name.mid(stem.size());
    QStringList names;
    for (const QString& base : {name, stem + extension.toLower(), stem + extension.toUpper(), stem})
        if (!names.contains(base + ".xmp")) names << base + ".xmp" << base + ".XMP";
    return names;
}

const QHash<QString, FileKind>& kindsByExtension() {
    static const QHash<QString, FileKind> kinds = [] {
        QHash<QString, FileKind> table{{".xmp", FileKind::XmpSidecar}, {".json", FileKind::TakeoutSidecar}};
        for (const char* extension :
             {".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".webp", ".tif", ".tiff", ".heic", ".heif",
              ".hif", ".avif", ".jxl", ".gif", ".bmp", ".pdf"})
            table[extension] = FileKind::Photo;
        for (const char* extension :
             {".3fr", ".arw", ".cr2", ".cr3", ".crw", ".dcr", ".dng", ".erf", ".iiq", ".kdc", ".mef", ".mos",
              ".mrw", ".nef", ".nrw", ".orf", ".pef", ".raf", ".rw2", ".rwl", ".sr2", ".srf", ".srw"})
            table[extension] = FileKind::Raw;
        return table;
    }();
    return kinds;
}

}  // namespace

QStringList photoExtensions() {
    return kindsByExtension().keys(FileKind::Photo) + kindsByExtension().keys(FileKind::Raw);
}

FileKind kindOf(const QString& name) {
    const QString lower = name.toLower();
    if (lower == u".picasa.ini" || lower == u"picasa.ini") return FileKind::PicasaSidecar;
    return kindsByExtension().value(lower.mid(stemOf(lower).size()), FileKind::Other);
}

QString whyNotRead(const QString& name) {
    static const QStringList videos =
        QString(
            ".3g2 .3gp .asf .avi .divx .dv .flv .insv .m2t .m2ts .m4v .mkv .mod .mov .mp4 .mpe .mpeg .mpg "
            ".mts .mxf .ogv .qt .rm .tod .vob .webm .wmv")
            .split(' ');
    static const QStringList pictures =
        QString(
            ".afphoto .cap .cpt .dib .djvu .dpx .eip .eps .exr .fff .fpx .gpr .hdr .insp .j2k .jp2 .jpf .jps "
            ".jpx .jxr .k25 .kra .max .mdi .mix .ora .ori .pam .pbm .pcd .pct .pcx .pdd .pdn .pgm .pict .pnm "
            ".ppm .psb .psd .psp .pspimage .qoi .raw .rwz .sfw .sgi .tga .wdp .x3f .xcf")
            .split(' ');
    const QString extension = extensionOf(name);
    if (videos.contains(extension)) return QObject::tr("Likeness does not read videos.");
    if (pictures.contains(extension))
        return QObject::tr("Likeness does not read %1 pictures. Save a copy as a JPEG or TIFF.")
            .arg(extension);
    return {};
}

QString stemOf(const QString& name) {
    return name.left(name.lastIndexOf('.'));
}

QString extensionOf(const QString& name) {
    const QString extension = name.mid(stemOf(name).size()).toLower();
    return extension == u".jpeg" ? ".jpg" : extension == u".tiff" ? ".tif" : extension;
}

QStringList sidecarNames(const QString& photoName, FileKind kind) {
    switch (kind) {
        case FileKind::XmpSidecar:
            return xmpNames(photoName);
        case FileKind::TakeoutSidecar:
            return takeoutNames(photoName);
        case FileKind::PicasaSidecar:
            return {".picasa.ini", ".Picasa.ini", "Picasa.ini", "picasa.ini"};
        default:
            return {};
    }
}

}  // namespace likeness::photos
