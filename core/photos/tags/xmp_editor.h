#pragma once

#include "core/photos/sidecar.h"
#include "core/photos/tags/regions.h"

namespace likeness::photos {

/// Puts what a library says into a packet, and records each edit (see edits.h).
class XmpEditor {
public:
    XmpEditor(xmp::Packet& packet, QString library) : packet_(packet), library_(std::move(library)) {}

    /// Names the regions that are at these faces, and adds the others. A guess never replaces a name.
    /// `fit` is that of the regions which the packet already has.
    void putFaces(const std::vector<SidecarContent::Face>& faces, QSize storedSize, RegionFit fit);
    /// Leaves a region without a name where the last name was withdrawn: Immich refreshes a photo's faces
    /// only while its list has one.
    void keepFaceList(const QRectF& area, QSize storedSize);
    void putDate(const SidecarContent::Date& date);
    void putCaption(const QString& caption);

private:
    void nameRegion(const RegionItem& item, const SidecarContent::Face& face);
    void addRegion(const SidecarContent::Face& face, QSize storedSize);
    void putText(const char* property, const QString& text, bool guess = false, const QString& detail = {});

    xmp::Packet& packet_;
    QString library_;
};

}  // namespace likeness::photos
