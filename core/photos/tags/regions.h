#pragma once

#include <QSize>

#include <string_view>
#include <vector>

#include "core/photos/metadata.h"
#include "core/photos/tags/xmp.h"

// Face regions in XMP. Every area here is in the stored frame, before the orientation.
namespace likeness::photos {

/// Past this, a photo's regions are not worth comparing pair by pair.
constexpr std::size_t kMostRegions = 5000;

inline constexpr const char* kMwgRegions = "mwg-rs:Regions";
inline constexpr const char* kMwgName = "mwg-rs:Name";
inline constexpr const char* kMicrosoftRegions = "MP:RegionInfo";
inline constexpr const char* kMicrosoftName = "MPReg:PersonDisplayName";

/// A face in one of a packet's two lists.
struct RegionItem {
    xmp::Node node;
    const char* nameField;  ///< kMwgName or kMicrosoftName
    Region region;

    bool isMwg() const { return std::string_view(nameField) == kMwgName; }
};

/// Of the picture on which the regions were drawn; not a number where it is not given.
QSizeF appliedSize(const xmp::Packet& packet);

/// MWG's come first.
std::vector<RegionItem> regionItems(const xmp::Packet& packet);

/// Windows lets a person be tagged without a box.
QStringList namesWithoutBoxes(const xmp::Packet& packet);

/// Each face once. Where the two lists disagree, MWG is right.
std::vector<Region> distinctRegions(const std::vector<RegionItem>& items);

/// Null where the packet has none.
xmp::Node mwgList(const xmp::Packet& packet);

/// How the picture on which a packet's regions were drawn compares with the photo.
enum class RegionFit { Same, OtherSize, OtherShape };
RegionFit regionFit(const xmp::Packet& packet, QSize storedSize, int orientation);

/// Programs draw very different boxes around one face, so it is enough that each holds the other's centre.
bool atSameFace(const QRectF& one, const QRectF& other);

/// The part of an area that lies in the image; empty if its numbers cannot be from 0 to 1.
QRectF plausibleArea(const QRectF& area);

/// Reads "left, top, width, height".
QRectF areaIn(const QString& text);

/// Adds the regions of a source that counts less: those whose place and name are both new.
void addNewRegions(std::vector<Region>& regions, const std::vector<Region>& more);

}  // namespace likeness::photos
