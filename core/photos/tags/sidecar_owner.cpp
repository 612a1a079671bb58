#include "core/photos/tags/sidecar_owner.h"

#include "core/common/io/files.h"
#include "core/photos/tags/clocks.h"
#include "core/photos/tags/edits.h"

namespace likeness::photos {
namespace {

/// The extension of the file for which Lightroom, Camera Raw or darktable made the sidecar; may be empty.
QString statedExtension(xmp::Node sidecar) {
    const QString stated = xmp::text(sidecar, "photoshop:SidecarForExtension");
    if (!stated.isEmpty()) return extensionOf('.' + stated);
    const QString name = xmp::text(sidecar, "crs:RawFileName");
    return extensionOf(name.isEmpty() ? xmp::text(sidecar, "xmpMM:DerivedFrom") : name);
}

/// What speaks for a file as the sidecar's, the weightiest first.
struct OwnerEvidence {
    bool extension = false;
    bool moment = false;
    bool camera = false;
    bool size = false;
    bool isRaw = false;  ///< Lightroom writes sidecars for these alone.

    auto operator<=>(const OwnerEvidence&) const = default;
};

OwnerEvidence evidenceFor(const xmp::Packet& sidecar, const QString& path, const TagSources& file) {
    const auto text = [&](const char* name) { return xmp::text(sidecar.properties(), name); };
    const Period moment = parseDate(file.embedded.tags.value("DateTimeOriginal"));
    const QString model = file.embedded.tags.value("Model");
    return {statedExtension(sidecar.properties()) == extensionOf(fileNameOf(path)),
            moment.isValid() &&
                (moment == parseDate(text(kOriginalDate)) || moment == parseDate(text(kCreatedDate)) ||
                 moment == parseDate(text("xmp:CreateDate"))),
            !model.isEmpty() && model.compare(text("tiff:Model"), Qt::CaseInsensitive) == 0,
            regionFit(sidecar, file.embedded.size, file.orientation()) == RegionFit::Same,
            kindOf(fileNameOf(path)) == FileKind::Raw};
}

QStringList othersOfThatStem(const QString& photoPath) {
    QStringList paths;
    for (const QString& extension : photoExtensions())
        for (const QString& path : {stemOf(photoPath) + extension, stemOf(photoPath) + extension.toUpper()})
            if (path.compare(photoPath, Qt::CaseInsensitive) != 0 && io::isFile(path)) paths << path;
    return paths;
}

}  // namespace

bool isSidecarOf(const xmp::Packet& sidecar, const QString& photoPath, const TagSources& ownTags) {
    const OwnerEvidence own = evidenceFor(sidecar, photoPath, ownTags);
    // A scan's sidecar may name the camera that took the print.
    if (!own.camera && !xmp::text(sidecar.properties(), "tiff:Model").isEmpty() &&
        ownTags.embedded.tags.contains("Model") && !isScan(ownTags))
        return false;

    bool isOwners = false;
    for (const QString& other : othersOfThatStem(photoPath)) {
        if (evidenceFor(sidecar, other, readOwnTags(other)) < own) continue;
        if (!isSameShot(other, photoPath)) return false;
        isOwners = true;
    }
    // It may have outlived the RAW file or the video that it names. A PNG that is gone was converted.
    const QString stated = statedExtension(sidecar.properties());
    return isOwners || own.extension || own.moment || stated.isEmpty() || kindOf(stated) == FileKind::Photo;
}

}  // namespace likeness::photos
