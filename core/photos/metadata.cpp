#include "core/photos/metadata.h"

#include "core/photos/orientation.h"
#include "core/photos/tags/dates.h"
#include "core/photos/tags/picasa.h"
#include "core/photos/tags/regions.h"
#include "core/photos/tags/sources.h"

namespace likeness::photos {

Metadata readMetadata(const QString& path) {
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
    return metadata;
}

}  // namespace likeness::photos
