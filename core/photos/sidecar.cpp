#include "core/photos/sidecar.h"

#include <QObject>

#include <algorithm>

#include "core/common/io/file_names.h"
#include "core/common/io/files.h"
#include "core/photos/decode.h"
#include "core/photos/tags/carried.h"
#include "core/photos/tags/edits.h"
#include "core/photos/tags/seal.h"
#include "core/photos/tags/xmp_editor.h"
#include "core/photos/walk.h"

namespace likeness::photos {
namespace {

/// The file that is there now.
struct PresentSidecar {
    std::optional<xmp::Packet> packet;  ///< Without its seal.
    Seal seal = Seal::None;
    /// Version 1.0 made it from the photo, without the caption and with a date that Immich prefers.
    bool isFirstReleases = false;
    QRectF ownFace = {};  ///< One of the regions that this library added, if any.
    QSize drawnOn = {};
};

PresentSidecar presentSidecar(const SidecarTarget& target) try {
    const QByteArray bytes = io::isFile(target.sidecar) ? readSidecar(target.sidecar) : QByteArray();
    if (bytes.trimmed().isEmpty()) return {};
    xmp::Packet packet = parseSidecar(bytes);
    const Seal seal = target.libraries.contains(sealingLibrary(packet)) ? sealOf(packet, bytes) : Seal::None;
    removeSeal(packet);
    const bool isFirstReleases = bytes.contains("?>\n<x:xmpmeta xmlns:x=\"adobe:ns:meta/\">\n<rdf:RDF") &&
                                 std::ranges::any_of(regionItems(packet), isUnmarkedExport);
    PresentSidecar present{{}, seal, isFirstReleases};
    for (const Edit& edit : recordedEdits(packet)) {
        const QSizeF size = appliedSize(packet);
        const bool isSize =
            size.width() >= 1 && size.height() >= 1 && size.width() * size.height() <= kMostPixels;
        if (edit.property != kMwgName || !target.libraries.contains(edit.library) || !isSize) continue;
        present.ownFace = edit.area;
        present.drawnOn = size.toSize();
    }
    present.packet = std::move(packet);
    return present;
} catch (const io::Failure& failure) {
    throw SidecarLeftAlone(failure.what());
}

void requireUsableName(const QString& path) {
    std::error_code error;
    static_cast<void>(std::filesystem::status(io::toPath(path), error));
    constexpr qsizetype kLongestName = 255;
    if (error == std::errc::filename_too_long || io::nativePath(fileNameOf(path)).size() > kLongestName)
        throw SidecarLeftAlone(QObject::tr("The photo's name is too long to add “.xmp” to it."));
}

void requireNoUnseenChanges(const SidecarTarget& target, bool ownEditsUntouched) {
    if (!target.scannedStamp) {
        if (ownEditsUntouched) return;
        throw SidecarLeftAlone(
            QObject::tr("Another program has changed what was exported here. Move or delete it."));
    }
    if (!sidecarsBeside(target.photo, FileKind::XmpSidecar).isEmpty() &&
        lookAt(target.photo).sidecarStamp != target.scannedStamp)
        throw SidecarLeftAlone(
            QObject::tr("The photo's sidecars have changed since the last scan. Scan, and export again."));
}

SidecarOutcome removeSidecar(const QString& path) {
    std::error_code error;
    std::filesystem::remove(io::toPath(path), error);
    if (error) throw io::Failure(QObject::tr("Cannot remove %1: %2").arg(path, error.message().c_str()));
    return SidecarOutcome::Removed;
}

}  // namespace

SidecarOutcome writeSidecar(const SidecarTarget& target, const SidecarContent& content) {
    if (content.isEmpty()) {
        try {
            const PresentSidecar present = presentSidecar(target);
            if (present.seal == Seal::Made && present.ownFace.isEmpty()) return removeSidecar(target.sidecar);
            if (!present.packet || recordedEdits(*present.packet).empty()) return SidecarOutcome::NotNeeded;
        } catch (const SidecarLeftAlone&) {
            return SidecarOutcome::NotNeeded;
        }
    }
    requireUsableName(target.sidecar);
    PresentSidecar present = presentSidecar(target);
    const QByteArray before = present.packet ? present.packet->bytes() : QByteArray();
    const bool isMade = !present.packet || present.seal == Seal::Made || present.isFirstReleases;
    TagSources sources = readTagSources(target.photo, target.libraries);
    // Beside the photo it is the first of the sources, and is not to be carried into itself.
    if (present.isFirstReleases && target.scannedStamp && !sources.sidecars.empty())
        sources.sidecars.erase(sources.sidecars.begin());
    const QSize photoSize = sources.embedded.size;
    const int orientation = sources.orientation();
    xmp::Packet packet =
        isMade ? carriedPacket(std::move(sources), content.captureRefuted) : *std::move(present.packet);
    const bool ownEditsUntouched = takeBackEdits(packet, target.libraries);

    XmpEditor editor(packet, target.libraries.value(0));
    editor.putFaces(content.faces, content.storedSize, regionFit(packet, photoSize, orientation));
    if (!present.ownFace.isEmpty()) editor.keepFaceList(present.ownFace, present.drawnOn);
    if (content.date) editor.putDate(*content.date);
    if (content.caption) editor.putCaption(*content.caption);
    if (packet.bytes() == before)
        return content.isEmpty() ? SidecarOutcome::NotNeeded : SidecarOutcome::Unchanged;

    if (present.seal == Seal::None) requireNoUnseenChanges(target, ownEditsUntouched);
    io::makeFoldersAbove(target.sidecar);
    io::saveFile(target.sidecar, sealedBytes(std::move(packet), target.libraries.value(0),
                                             isMade ? Seal::Made : Seal::Edited));
    return SidecarOutcome::Written;
}

}  // namespace likeness::photos
