#include "core/photos/tags/carried.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

#include "core/photos/tags/dates.h"
#include "core/photos/tags/edits.h"
#include "core/photos/tags/seal.h"

namespace likeness::photos {
namespace {

constexpr std::array kDateProperties{kOriginalDate, kCreatedDate, "xmp:CreateDate", "exif:DateTimeDigitized",
                                     "exif:GPSTimeStamp"};

void removeDates(xmp::Packet& packet) {
    for (const char* property : kDateProperties) xmp::remove(packet.properties(), property);
}

/// Makes a date in the XMP say what EXIF says, to the fraction of a second and with its zone.
void matchExif(xmp::Packet& packet, const char* property, const Embedded& embedded, const QString& which) {
    static const QRegularExpression digits(R"(^\d+$)");
    static const QRegularExpression offset(R"(^[-+]\d\d:\d\d$)");
    const Period date = parseDate(embedded.tags.value("DateTime" + which));
    const QString fraction = embedded.tags.value("SubSecTime" + which);
    const QString zone = embedded.tags.value("OffsetTime" + which);
    if (!date.isValid() || !date.isExact()) return;
    if (!zone.contains(offset) && parseDate(xmp::text(packet.properties(), property)) == date) return;
    xmp::setText(packet.properties(), property,
                 date.first.toString("yyyy-MM-ddThh:mm:ss") +
                     (fraction.contains(digits) ? '.' + fraction : "") + (zone.contains(offset) ? zone : ""));
}

void keepThePhotosDate(TagSources& sources) {
    xmp::Packet& own = sources.embeddedXmp;
    const QHash<QString, QString>& tags = sources.embedded.tags;
    const bool sidecarHasDate =
        !sources.sidecarText(kOriginalDate).isEmpty() || !sources.sidecarText(kCreatedDate).isEmpty();
    // Immich would work out the zone from the position, and no date that we can write says as much.
    const bool zoneByPosition = tags.contains("GPSLatitude") && tags.contains("DateTimeOriginal") &&
                                !tags.contains("OffsetTimeOriginal");
    if (sidecarHasDate || zoneByPosition) return removeDates(own);
    if (std::ranges::all_of(kDateProperties,
                            [&](const char* name) { return sources.xmpText(name).isEmpty(); }))
        return;
    matchExif(own, kOriginalDate, sources.embedded, "Original");
    if (!xmp::has(own.properties(), kOriginalDate))
        matchExif(own, "xmp:CreateDate", sources.embedded, "Digitized");
}

}  // namespace

xmp::Packet carriedPacket(TagSources sources, bool captureRefuted) {
    const int orientation = sources.orientation();
    // A stale value in the photo's XMP loses to its EXIF, but would win once it stands in a sidecar.
    if (xmp::has(sources.embeddedXmp.properties(), "tiff:Orientation") &&
        sources.embedded.tags.contains("Orientation"))
        xmp::setText(sources.embeddedXmp.properties(), "tiff:Orientation",
                     sources.embedded.tags["Orientation"]);
    keepThePhotosDate(sources);
    sources.sidecars.push_back(std::move(sources.embeddedXmp));
    sources.sidecars.push_back(std::move(sources.olderTags));

    xmp::Packet packet;
    bool regionsLeftBehind = false;
    for (xmp::Packet& source : sources.sidecars) {
        if (regionFit(source, sources.embedded.size, orientation) == RegionFit::OtherShape)
            for (const char* regions : {kMwgRegions, kMicrosoftRegions})
                xmp::remove(source.properties(), regions);
        regionsLeftBehind |= !regionItems(packet).empty() && !regionItems(source).empty();
        packet.addMissing(source);
    }
    removeSeal(packet);
    if (captureRefuted) removeDates(packet);
    if (!regionsLeftBehind && !regionItems(packet).empty())
        xmp::setText(packet.properties(), kCarriesPhotosXmp, "True");
    return packet;
}

}  // namespace likeness::photos
