#include "core/photos/metadata.h"

#include <algorithm>

#include "core/photos/orientation.h"
#include "core/photos/tags/captions.h"
#include "core/photos/tags/carried.h"
#include "core/photos/tags/dates.h"
#include "core/photos/tags/edits.h"
#include "core/photos/tags/keywords.h"
#include "core/photos/tags/picasa.h"
#include "core/photos/tags/places.h"

namespace likeness::photos {
namespace {

/// Whether a face that the photo's own XMP has, and this sidecar lacks, was removed by somebody.
bool replacesEmbeddedRegions(const xmp::Packet& sidecar) {
    if (xmp::has(sidecar.properties(), kCarriesPhotosXmp)) return true;
    const xmp::Node list = mwgList(sidecar);
    return list ? isWrittenByExiv2(sidecar) || xmp::items(list).empty() : isDigiKams(sidecar);
}

void addXmpRegions(const TagSources& sources, Metadata& metadata) {
    const auto addFrom = [&](const xmp::Packet& packet) {
        const RegionFit fit = regionFit(packet, sources.embedded.size, sources.orientation());
        std::vector<Region> more = statedRegions(packet);
        addNames(metadata.personTags, namesWithoutBoxes(packet));
        for (Region& region : more) {
            region.unverified = fit == RegionFit::OtherSize;
            if (fit == RegionFit::OtherShape) addNames(metadata.personTags, {region.name});
        }
        if (fit != RegionFit::OtherShape) addNewRegions(metadata.regions, more);
    };
    for (const xmp::Packet& sidecar : sources.sidecars) addFrom(sidecar);
    if (std::ranges::none_of(sources.sidecars, replacesEmbeddedRegions)) addFrom(sources.embeddedXmp);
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
    const Keywords keywords = keywordsOf(sources);
    const QStringList place = placeWordsOf(sources);
    Metadata metadata{.taken = capture.taken.first,
                      .camera = sources.camera(),
                      .regions = {},
                      .orientation = sources.orientation(),
                      .takenUntil = capture.taken.last,
                      .scanned = capture.scanned,
                      .caption = captionOf(path, sources, picasa.caption),
                      .place = (place.isEmpty() ? keywords.places : place).join(", "),
                      .personTags = keywords.people,
                      .keywords = keywords.others,
                      .unreadSidecars = sources.unread};
    // Florence is a town here.
    metadata.keywords.removeIf(
        [&](const QString& word) { return place.contains(word, Qt::CaseInsensitive); });
    addXmpRegions(sources, metadata);
    addNewRegions(metadata.regions, picasa.regions);
    for (Region& region : metadata.regions) region.area = toUpright(region.area, metadata.orientation);
    return metadata;
}

void fitRegionsToFaces(Metadata& metadata, const std::vector<QRectF>& faces) {
    std::vector<Region>& regions = metadata.regions;
    const std::vector<Region> before = regions;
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
    for (const Region& region : before)
        if (std::ranges::count(regions, region.name, &Region::name) == 0)
            addNames(metadata.personTags, {region.name});
}

}  // namespace likeness::photos
