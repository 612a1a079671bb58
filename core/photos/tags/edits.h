#pragma once

#include <QRectF>
#include <QStringList>

#include <optional>
#include <vector>

#include "core/photos/tags/regions.h"

// A sidecar lists what each library changed in it. A library takes its own edits back before it reads the
// sidecar, so that they never return as tags, and before it writes, so that what no longer holds is gone.
// The list is a property of its own, as digiKam rebuilds the regions but keeps what it does not know.
namespace likeness::photos {

inline constexpr const char* kEditList = "likeness:Edits";

inline constexpr const char* kOriginalDate = "exif:DateTimeOriginal";
inline constexpr const char* kCreatedDate = "photoshop:DateCreated";
inline constexpr const char* kRoughDate = "Iptc4xmpExt:CircaDateCreated";
inline constexpr const char* kCaption = "dc:description";
/// Immich prefers this form of the caption, and takes it from the photo's EXIF where the sidecar lacks it.
inline constexpr const char* kExifCaption = "tiff:ImageDescription";

/// Ends the name of a guessed face. It is never translated, as every library must know it.
inline constexpr QStringView kGuessMark = u" (guessed)";

struct Edit {
    QString library;
    QString property;  ///< One of those above, a region's name field, or kMwgRegions for making the list.
    QString value = {};
    std::optional<QString> before = {};  ///< Nothing where the edit added the property or the region.
    bool guess = false;
    QRectF area = {};     ///< The region's.
    QString detail = {};  ///< A region's contact, or a date's first and last day as "1970-01-01/1979-12-31".

    bool isOf(const RegionItem& item) const;
};

void recordEdit(xmp::Packet& packet, const Edit& edit);
std::vector<Edit> recordedEdits(const xmp::Packet& packet);

/// Whether the date or caption is still the one that the edit wrote.
bool stillHolds(const Edit& edit, const xmp::Packet& packet, const char* property);

/// Undoes the edits of these libraries and the guesses of all, except those that another program has changed
/// since. Returns whether there was no such exception.
bool takeBackEdits(xmp::Packet& packet, const QStringList& libraries);

/// Whether it is a region from Likeness 1.0, which wrote guesses and confirmed faces alike, and unmarked.
bool isUnmarkedExport(const RegionItem& item);

/// digiKam files the faces that nobody has named under such words, which would make them all one person.
bool standsForNobody(const QString& name);

/// The packet's faces that somebody named, with the contacts that other libraries gave them.
std::vector<Region> statedRegions(const xmp::Packet& packet);

}  // namespace likeness::photos
