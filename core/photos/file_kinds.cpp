#include "core/photos/file_kinds.h"

#include <QHash>
#include <QRegularExpression>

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

// Takeout cuts a sidecar's name short, puts a duplicate's number last, and gives an edit no sidecar.
QStringList takeoutNames(const QString& name) {
    constexpr int kLongestStem = 46;
    static const QRegularExpression parts(R"(^(.*?)(?:-edited)?(\(\d+\))?(\.[^.]*)$)",
                                          QRegularExpression::DotMatchesEverythingOption);
    QStringList names;
    const auto add = [&](const QString& base, const QString& number) {
        for (const QString& whole : {base + ".supplemental-metadata", base}) {
            names << whole + number + ".json";
            if (whole.size() > kLongestStem) names << whole.left(kLongestStem) + number + ".json";
        }
    };
    add(name, {});
    const QRegularExpressionMatch match = parts.match(name);
    if (const QString original = match.captured(1) + match.captured(3); original != name)
        add(original, match.captured(2));
    return names;
}

}  // namespace

FileKind kindOf(const QString& name) {
    static const QHash<QString, FileKind> kinds = [] {
        QHash<QString, FileKind> table{{".xmp", FileKind::XmpSidecar}, {".json", FileKind::TakeoutSidecar}};
        for (const char* extension : {".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".webp", ".tif",
                                      ".tiff", ".heic", ".heif", ".hif", ".avif", ".jxl", ".gif", ".bmp"})
            table[extension] = FileKind::Photo;
        for (const char* extension :
             {".3fr", ".arw", ".cr2", ".cr3", ".crw", ".dcr", ".dng", ".erf", ".iiq", ".kdc", ".mef", ".mos",
              ".mrw", ".nef", ".nrw", ".orf", ".pef", ".raf", ".rw2", ".rwl", ".sr2", ".srf", ".srw"})
            table[extension] = FileKind::Raw;
        return table;
    }();
    const QString lower = name.toLower();
    if (lower == u".picasa.ini" || lower == u"picasa.ini") return FileKind::PicasaSidecar;
    return kinds.value(lower.mid(stemOf(lower).size()), FileKind::Other);
}

QString stemOf(const QString& name) {
    return name.left(name.lastIndexOf('.'));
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
