#include "core/photos/metadata.h"

#include <algorithm>

#include "core/photos/orientation.h"
#include "core/photos/tags/captions.h"
#include "core/photos/tags/carried.h"
#include "core/photos/tags/dates.h"
#include "core/photos/tags/edits.h"
#include "core/photos/tags/picasa.h"

namespace likeness::photos {
namespace {

/// Whether a face that the photo's own XMP has, and this sidecar lacks, was removed by somebody.
bool replacesEmbeddedRegions(const xmp::Packet& sidecar) {
    if (xmp::has(sidecar.properties(), kCarriesPhotosXmp)) return true;
    // digiKam, which writes through Exiv2, keeps a photo's faces in the sidecar alone, and drops the list
    // with the last of them. darktable writes through Exiv2 too, but need not have copied any.
    const xmp::Node list = mwgList(sidecar);
    const bool byExiv2 = xmp::text(sidecar.properties().parent(), "x:xmptk").contains("Exiv2");
    return list ? byExiv2 || xmp::items(list).empty()
                : byExiv2 && !xmp::has(sidecar.properties(), "darktable:xmp_version");
}

std::vector<Region> xmpRegions(const TagSources& sources) {
    std::vector<Region> regions;
    const auto addFrom = [&](const xmp::Packet& packet) {
        const RegionFit fit = regionFit(packet, sources.embedded.size, sources.orientation());
        if (fit == RegionFit::OtherShape) return;
        std::vector<Region> more = statedRegions(packet);
        for (Region& region : more) region.unverified = fit == RegionFit::OtherSize;
        addNewRegions(regions, more);
    };
    for (const xmp::Packet& sidecar : sources.sidecars) addFrom(sidecar);
    if (std::ranges::none_of(sources.sidecars, replacesEmbeddedRegions)) addFrom(sources.embeddedXmp);
    return regions;
}

/// A resized picture has a face in the middle of each region. After a crop, a region meets one by chance.
bool isCentredOn(const QRectF& region, const QRectF& face) {
    constexpr double kFarthestInFaceSizes = 0.25;
    constexpr double kMostSizeRatio = 2;
    const QPointF offset = face.center() - region.center();
    return std::abs(offset.x()) <= kFarthestInFaceSizes * face.width() &&
           std::abs(offset.y()) <= kFarthestInFaceSizes * face.height() &&
           std::max(face.width(), region.width()) < kMostSizeRatio * std::min(face.width(), region.width());
}

}  // namespace

Metadata readMetadata(const QString& path, const QStringList& libraries) {
    TagSources sources = readTagSources(path, libraries);
    const PicasaPhoto picasa = readPicasa(path, sources.unread);
    const Capture capture = captureOf(sources);
    Metadata metadata{.taken = capture.taken.first,
                      .camera = sources.camera(),
                      .regions = xmpRegions(sources),
                      .orientation = sources.orientation(),
                      .takenUntil = capture.taken.last,
                      .scanned = capture.scanned,
                      .caption = captionOf(path, sources, picasa.caption),
                      .unreadSidecars = sources.unread};
    addNewRegions(metadata.regions, picasa.regions);
    for (Region& region : metadata.regions) region.area = toUpright(region.area, metadata.orientation);
    return metadata;
}

std::vector<Region> regionsOnFaces(std::vector<Region> regions, const std::vector<QRectF>& faces) {
    const auto unverified = std::ranges::count(regions, true, &Region::unverified);
    const auto missing = std::erase_if(regions, [&](const Region& region) {
        return region.unverified && std::ranges::none_of(faces, [&](const QRectF& face) {
                   return isCentredOn(region.area, face);
               });
    });
    // The detector may miss a face or two, but not half of them.
    if (2 * std::ptrdiff_t(missing) >= unverified) std::erase_if(regions, std::mem_fn(&Region::unverified));
    for (Region& region : regions)
        if (region.unverified)
            region.area = *std::ranges::find_if(
                faces, [&](const QRectF& face) { return isCentredOn(region.area, face); });
    return regions;
}

}  // namespace likeness::photos
