#include "core/photos/tags/sources.h"

#include <QObject>

#include "core/common/io/failure.h"
#include "core/photos/tags/dates.h"
#include "core/photos/tags/edits.h"
#include "core/photos/tags/seal.h"
#include "core/photos/tags/sidecar_owner.h"
#include "core/photos/walk.h"

namespace likeness::photos {
namespace {

std::optional<int> orientationIn(const QString& text) {
    const int number = text.toInt();
    return number >= 1 && number <= 8 ? std::optional(number) : std::nullopt;
}

}  // namespace

QString TagSources::sidecarText(const char* name) const {
    for (const xmp::Packet& sidecar : sidecars)
        if (QString text = xmp::text(sidecar.properties(), name); !text.isEmpty()) return text;
    return {};
}

QString TagSources::xmpText(const char* name) const {
    const QString text = sidecarText(name);
    return text.isEmpty() ? xmp::text(embeddedXmp.properties(), name) : text;
}

int TagSources::orientation() const {
    const int tagged =
        orientationIn(embedded.tags.value("Orientation"))
            .value_or(orientationIn(xmp::text(embeddedXmp.properties(), "tiff:Orientation")).value_or(1));
    // A sidecar that only repeats the photo's tag must not undo the container's turn.
    const int inSidecar = orientationIn(sidecarText("tiff:Orientation")).value_or(tagged);
    return inSidecar != tagged ? inSidecar : embedded.containerOrientation.value_or(tagged);
}

QString TagSources::camera() const {
    const QString make = embedded.tags.value("Make", xmpText("tiff:Make"));
    const QString model = embedded.tags.value("Model", xmpText("tiff:Model"));
    const bool modelNamesMake = model.startsWith(make.section(' ', 0, 0), Qt::CaseInsensitive);
    return (modelNamesMake ? model : make + ' ' + model).simplified();
}

TagSources readOwnTags(const QString& path) {
    TagSources sources;
    sources.embedded = readEmbedded(path);
    // A RAW file is never cropped, and its sensor has a margin that no program counts.
    if (kindOf(fileNameOf(path)) == FileKind::Raw) sources.embedded.size = {};
    if (auto packet = xmp::Packet::parse(sources.embedded.xmp)) sources.embeddedXmp = *std::move(packet);
    if (auto packet = xmp::Packet::parse(sources.embedded.olderTagsAsXmp))
        sources.olderTags = *std::move(packet);
    return sources;
}

TagSources readTagSources(const QString& path, const QStringList& libraries) {
    TagSources sources = readOwnTags(path);
    takeBackEdits(sources.embeddedXmp, libraries);  // another program may have moved them into the photo
    std::vector<xmp::Packet> sidecars;
    for (const QString& sidecar : sidecarsBeside(path, FileKind::XmpSidecar)) {
        try {
            const QByteArray bytes = readSidecar(sidecar);
            if (bytes.trimmed().isEmpty()) continue;
            xmp::Packet packet = parseSidecar(bytes);
            if (sealOf(packet, bytes) == Seal::Made) {
                if (libraries.contains(sealingLibrary(packet))) continue;
                // It is a copy that may be stale, and every library must turn the photo as decode() does.
                xmp::remove(packet.properties(), "tiff:Orientation");
            }
            if (stemOf(sidecar) == stemOf(path) && !isSidecarOf(packet, path, sources)) continue;
            takeBackEdits(packet, libraries);
            sidecars.push_back(std::move(packet));
        } catch (const io::Failure& failure) {
            sources.unread[fileNameOf(sidecar)] = failure.what();
        }
    }
    sources.sidecars = std::move(sidecars);
    sources.takeout = readTakeout(path, sources.unread);
    sources.fileTime = dateFromSeconds(fileAt(path).modified / 1000);
    return sources;
}

bool isWrittenByExiv2(const xmp::Packet& sidecar) {
    return xmp::text(sidecar.properties().parent(), "x:xmptk").contains("Exiv2");
}

bool isDigiKams(const xmp::Packet& sidecar) {
    return isWrittenByExiv2(sidecar) && !xmp::has(sidecar.properties(), "darktable:xmp_version");
}

xmp::Packet parseSidecar(const QByteArray& bytes) {
    if (xmp::Packet::isTooLarge(bytes))
        throw io::Failure(QObject::tr("It has more than %L1 parts, which is the limit for a sidecar.")
                              .arg(xmp::kMostParts));
    std::optional<xmp::Packet> packet = xmp::Packet::parse(bytes);
    if (!packet)
        throw io::Failure(QObject::tr("It cannot be read as XMP, so its names and date are not used."));
    return *std::move(packet);
}

}  // namespace likeness::photos
