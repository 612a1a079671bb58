#pragma once

#include <QDateTime>
#include <QMap>
#include <QRectF>
#include <QStringList>

#include <vector>

namespace likeness::photos {

/// A face that another program or another library marked.
struct Region {
    QString name;  ///< With its accents composed. May be empty.
    QRectF area;   ///< From 0 to 1, in the upright image.
    /// Tells namesakes apart: Picasa's contact, or another library's person. Empty where there is only a
    /// name.
    QString contact = {};
    /// It was drawn on a picture of this shape but another size, so the photo was resized or cropped since.
    /// See fitRegionsToFaces().
    bool unverified = false;

    bool operator==(const Region&) const = default;
};

struct Metadata {
    QDateTime taken;  ///< The wall-clock time, held as UTC; invalid unless it is a believable capture date.
    QString camera;   ///< Make and model; empty if unknown.
    std::vector<Region> regions;
    int orientation = 1;  ///< The one that decode() applies; see orientation.h.
    /// Where the date is a day, a month, a year or a range, `taken` is its first second and this is its last.
    /// Otherwise the two are equal.
    QDateTime takenUntil = {};
    QDate scanned = {};  ///< When the file was made, for a picture that no camera dated. See dateInPath().
    QString caption = {};
    QString place = {};  ///< In words: "Whitby, England".
    /// Who is said to be in the picture, without a box. The list may be incomplete or wrong.
    QStringList personTags = {};
    QStringList keywords = {};  ///< The others, without their branches.
    /// Why each XMP, Takeout or Picasa file in the photo's folder was passed over, by the file's name.
    QMap<QString, QString> unreadSidecars = {};

    bool operator==(const Metadata&) const = default;
};

/// Reads the photo's metadata and its sidecars. Never throws: broken metadata gives what could be read.
///
/// `libraries` are the ids of the library that asks and of those that it was copied from. What they wrote to
/// a sidecar is left out unless another program has changed it, and so are every library's guesses.
Metadata readMetadata(const QString& path, const QStringList& libraries = {});

/// Leaves out the unverified regions unless they fit the `faces` that were detected (from 0 to 1, upright).
/// Their names become person tags. Those that stay take their face's area, so they never add a face.
void fitRegionsToFaces(Metadata& metadata, const std::vector<QRectF>& faces);

/// Whether a RAW file and a developed picture are one exposure, by camera and moment, or else by the
/// pictures. It may decode both, and never throws.
bool isSameShot(const QString& rawPath, const QString& developedPath);

/// Whether a picture shows what the original does, the same way up, and its metadata says nothing more. It
/// may decode both, and never throws.
bool isCorrectedCopy(const QString& path, const QString& originalPath);

}  // namespace likeness::photos
