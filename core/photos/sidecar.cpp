#include "core/photos/sidecar.h"

#include <QFile>

#include "core/photos/file_names.h"
#include "core/photos/tags/dates.h"
#include "core/photos/tags/regions.h"
#include "core/photos/tags/sources.h"

namespace likeness::photos {
namespace {

QByteArray existingSidecar(const QString& path) try {
    if (!isFile(path)) return {};
    const auto file = openFile(path);
    QByteArray bytes = file->read(std::min(file->size(), kMostSidecarBytes));
    if (bytes.size() != file->size()) throw io::Failure(QObject::tr("It is too large, or cannot be read."));
    return bytes;
} catch (const io::Failure& failure) {
    throw UnreadableSidecar(failure.what());
}

xmp::Packet carriedPacket(const QString& photoPath) {
    TagSources sources = readTagSources(photoPath);
    xmp::Packet packet;
    for (const xmp::Packet& sidecar : sources.sidecars) packet.addMissing(sidecar);
    packet.addMissing(sources.embeddedXmp);

    // A stale value in the photo's XMP loses to its EXIF, but would win once it stands in a sidecar.
    const int orientation = sources.orientation();
    const QDateTime taken = captureDate(sources, photoPath);
    sources.sidecars.clear();
    sources.sidecars.push_back(xmp::Packet::parse(packet.bytes()).value());
    if (sources.orientation() != orientation)
        xmp::setText(packet.properties(), "tiff:Orientation", QString::number(orientation));
    if (taken.isValid() && captureDate(sources, photoPath) != taken)
        xmp::setText(packet.properties(), "exif:DateTimeOriginal", taken.toString("yyyy-MM-ddThh:mm:ss"));
    return packet;
}

}  // namespace

bool writeSidecar(const QString& photoPath, const QString& sidecarPath, const std::vector<Region>& faces,
                  QSize storedSize) {
    const QByteArray before = existingSidecar(sidecarPath);
    std::optional<xmp::Packet> packet =
        before.isEmpty() ? carriedPacket(photoPath) : xmp::Packet::parse(before);
    if (!packet) throw UnreadableSidecar(QObject::tr("It is not well-formed XMP."));
    const QByteArray unchanged = packet->bytes();
    putRegions(*packet, faces, storedSize);
    const QByteArray after = packet->bytes();
    if (!before.isEmpty() && after == unchanged) return false;
    io::makeFoldersAbove(sidecarPath);
    io::saveFile(sidecarPath, after);
    return true;
}

}  // namespace likeness::photos
