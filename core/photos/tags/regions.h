#pragma once

#include <QSize>

#include <vector>

#include "core/photos/metadata.h"
#include "core/photos/tags/xmp.h"

// Face regions in XMP. Every area here is in the stored frame, before the orientation.
namespace likeness::photos {

std::vector<Region> mwgRegions(const xmp::Packet& packet);
std::vector<Region> microsoftRegions(const xmp::Packet& packet);

/// The part of an area that lies in the image; empty if its numbers cannot be from 0 to 1.
QRectF plausibleArea(const QRectF& area);

/// Adds the regions of a source that counts less: those whose place and name are both new.
void addNewRegions(std::vector<Region>& regions, const std::vector<Region>& more);

/// Names the MWG regions that are at these faces, and adds the others. Nothing is removed.
void putRegions(xmp::Packet& packet, const std::vector<Region>& faces, QSize storedSize);

}  // namespace likeness::photos
