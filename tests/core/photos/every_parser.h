#pragma once

#include <QBuffer>

#include <algorithm>

#include "core/photos/backs.h"
#include "core/photos/codecs/heif_layout.h"
#include "core/photos/path_dates.h"
#include "core/photos/tags/dates.h"
#include "core/photos/tags/early_cameras.h"
#include "core/photos/tags/edits.h"
#include "core/photos/tags/picasa.h"
#include "core/photos/tags/takeout.h"
#include "core/photos/tags/xmp_editor.h"

namespace likeness::photos {

/// Gives the bytes to each parser of our own, and returns the promise that one of them broke, or null.
inline const char* brokenPromise(QByteArray bytes) {
    const auto allInside = [](const std::vector<Region>& regions) {
        return std::ranges::all_of(regions, [](const Region& region) {
            return QRectF(-1e-9, -1e-9, 1 + 2e-9, 1 + 2e-9).contains(region.area);
        });
    };
    parseDate(QString::fromUtf8(bytes));
    parseTakeout(bytes);
    earlyCameraDate(bytes);
    if (!allInside(PicasaFile(bytes).photo("a.jpg").regions)) return "a Picasa region lies in the image";
    const QString name = QString::fromUtf8(bytes.left(200));
    dateInPath(name);
    frontsOf({name}, {name.left(20)});

    if (std::optional<xmp::Packet> packet = xmp::Packet::parse(bytes)) {
        if (!allInside(statedRegions(*packet))) return "an XMP region lies in the image";
        xmp::Packet carried;
        carried.addMissing(*packet);
        for (xmp::Packet* edited : {&*packet, &carried}) {
            const std::vector<Region> before = statedRegions(*edited);
            XmpEditor(*edited, "one")
                .putFaces({{{"New face", {0.1, 0.25, 0.2, 0.1}}}}, {96, 64}, RegionFit::Same);
            std::optional<xmp::Packet> reread = xmp::Packet::parse(edited->bytes());
            if (!reread) return "a written sidecar is well-formed";
            if (std::ranges::count(statedRegions(*reread), "New face", &Region::name) == 0)
                return "a written face is read back";
            takeBackEdits(*reread, {"one"});
            if (statedRegions(*reread) != before) return "an edit can be taken back";
        }
    }

    QBuffer file(&bytes);
    file.open(QIODevice::ReadOnly);
    const HeifLayout layout = readHeifLayout(file);
    return layout.metaPosition + layout.meta.size() <= bytes.size() ? nullptr
                                                                    : "the meta box lies in the file";
}

}  // namespace likeness::photos
