#include "core/photos/metadata.h"

#include <algorithm>

#include "core/photos/orientation.h"
#include "core/photos/tags/dates.h"
#include "core/photos/tags/picasa.h"
#include "core/photos/tags/regions.h"
#include "core/photos/tags/sources.h"

namespace likeness::photos {

Metadata readMetadata(const QString& path, const QStringList& /*libraries*/) {
    const TagSources sources = readTagSources(path);
    Metadata metadata{
        captureDate(sources, path), sources.camera(), {}, sources.orientation(), sources.brokenSidecars};

    const auto addFrom = [&](const xmp::Packet& packet) {
        addNewRegions(metadata.regions, mwgRegions(packet));
        addNewRegions(metadata.regions, microsoftRegions(packet));
    };
    for (const xmp::Packet& sidecar : sources.sidecars) addFrom(sidecar);
    addFrom(sources.embeddedXmp);
    for (const QByteArray& ini : readSidecars(path, FileKind::PicasaSidecar))
        addNewRegions(metadata.regions, picasaRegions(ini, path.section('/', -1)));

    for (Region& region : metadata.regions) region.area = toUpright(region.area, metadata.orientation);
    metadata.takenUntil = metadata.taken;
    for (const QString& name : sources.brokenSidecars)
        metadata.unreadSidecars[name] =
            QObject::tr("It cannot be read as XMP, so its names and date are not used.");
    return metadata;
}

std::vector<Region> regionsOnFaces(std::vector<Region> regions, const std::vector<QRectF>& faces) {
    // A resized picture has a face in every region, at its middle. After a crop, a region meets one by
    // chance.
    constexpr double kFarthestInFaceWidths = 0.25;
    bool allFit = true;
    for (Region& region : regions) {
        if (!region.unverified) continue;
        const auto face = std::ranges::find_if(faces, [&](const QRectF& found) {
            const QPointF offset = found.center() - region.area.center();
            const double ratio = found.width() / region.area.width();
            return std::abs(offset.x()) <= kFarthestInFaceWidths * found.width() &&
                   std::abs(offset.y()) <= kFarthestInFaceWidths * found.height() && ratio > 0.5 && ratio < 2;
        });
        if (face != faces.end()) region.area = *face;
        allFit &= face != faces.end();
    }
    if (!allFit) std::erase_if(regions, [](const Region& region) { return region.unverified; });
    return regions;
}

}  // namespace likeness::photos
