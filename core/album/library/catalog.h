#pragma once

#include <QDateTime>
#include <QRect>
#include <QStringList>

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "core/people/values/face.h"
#include "core/photos/part.h"
#include "core/photos/path_dates.h"
#include "core/photos/walk.h"

namespace likeness::library {

class Database;

using PhotoId = std::int64_t;
using FaceId = std::int64_t;

struct Photo {
    PhotoId id = 0;
    /// Never empty; Catalog::pathOf() completes them. Exact copies, and a RAW with its JPEG, are one photo;
    /// the first path is the one to show. A missing photo has its last path.
    QStringList paths;
    QSize size;       ///< of its page, upright
    QDateTime taken;  ///< the camera's wall-clock time held as UTC; invalid unless believable
    QString camera;
    quint64 pictureHash = 0;  ///< difference hash
    bool missing = false;
    std::vector<FaceId> faces;
    std::vector<photos::FoundFile> files = {};  ///< beside `paths`, as the last scan saw them
    people::FileDates dates = {};               ///< `taken`, and the dates in its path and caption
    photos::Part part = {};                     ///< where it is in its file
    PhotoId whole = 0;     ///< shared by the prints and pages of one file; an ordinary photo's own id
    QString caption = {};  ///< from its metadata
    QString place = {};    ///< likewise, in words
    /// Whom its metadata lists as being in it, without saying where. The list may be incomplete or wrong.
    QStringList personTags = {};
    QStringList keywords = {};  ///< the other ones, which may be names too
    /// The print whose back this is. A back is no photo of its own to show, count or date.
    PhotoId backOf = 0;
    PhotoId back = 0;
    /// The corners of the prints that a scan saw on its page but is unsure of, until the user has looked.
    std::vector<QPolygonF> doubtfulPrints = {};
};

struct Face {
    FaceId id = 0;
    PhotoId photo = 0;
    QRect box;  ///< in pixels of the upright page, however a print lies on it
    float score = 0;
    int quarterTurns = 0;                 ///< clockwise turns that stand the face up
    std::optional<float> age = {};        ///< in years, by looks
    QByteArray boxBeforeMove = {};        ///< empty unless a scan or an edit has moved the box
    std::optional<float> sharpness = {};  ///< see analysis::sharpnessOf()

    /// "x y width height" as the face was first found. Letters know the face by it.
    QByteArray firstBox() const;
};

/// Face::firstBox(), in SQL.
inline const QString kFirstBox = "coalesce(first_box, x || ' ' || y || ' ' || width || ' ' || height)";

struct Skipped {
    QString path;
    QString reason;
};

/// A date in a photo's path, as it reads before it is weighed against all else.
struct YearInPath {
    QString path;
    photos::PathDate read;
    /// What the folders alone say, where the file's name may hold a counter.
    std::optional<photos::PathDate> withoutFileName = {};
};

/// What the scans have found. A missing photo without faces is of no interest and is left out.
struct Catalog {
    QString folder;  ///< the first one. Paths in it are relative, and those in the others absolute.
    std::map<PhotoId, Photo> photos;
    std::map<FaceId, Face> faces;
    std::vector<Skipped> skipped;
    QStringList ids = {};  ///< the library's own, then those of the libraries that it was copied from
    QStringList otherFolders = {};
    QStringList leftOut = {};                         ///< subfolders that are not scanned, absolute
    QStringList mergedIds = {};                       ///< of the libraries that were merged into it
    std::map<PhotoId, YearInPath> yearsInPaths = {};  ///< those that a later photo may throw light on

    /// Where a path of this catalog is on disk.
    QString pathOf(const QString& path) const;
    QStringList folders() const { return QStringList{folder} + otherFolders; }
};

/// Adds the photos with an id above `after`, with their faces, and reads the rest again. The
/// `dates` of earlier photos may change by that. `catalog.folder`
/// must be the folder that was opened.
void readCatalog(Database& database, PhotoId after, Catalog& catalog);

/// How many photos the catalog has that are present, or missing. Backs do not count.
int countPhotos(Database& database, bool missing);

std::vector<Skipped> readSkipped(Database& database);
QStringList readIds(Database& database);
QStringList readMergedIds(Database& database);

/// Calls `take` for each face from `first` to `last` that the library's current describer has described.
void readEmbeddings(Database& database, FaceId first, FaceId last,
                    const std::function<void(FaceId, std::vector<float>)>& take);

/// A name that a photo's own metadata gives to a face.
struct Tag {
    QString name;
    QString contact;  ///< the other program's id of the person, if it keeps one
};

/// Files that are gone speak only for a photo that has no other.
std::map<FaceId, Tag> readTags(Database& database);

/// Changes whenever a photo that was already in the library does, so that a reader knows to read all again.
qint64 catalogRevision(Database& database);
void reviseCatalog(Database& database);

/// Changes whenever the family tree does. It is empty until one is imported.
QString treeStamp(Database& database);
void reviseTree(Database& database);

}  // namespace likeness::library
