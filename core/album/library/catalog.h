#pragma once

#include <QDateTime>
#include <QRect>
#include <QStringList>

#include <cstdint>
#include <functional>
#include <map>
#include <vector>

namespace likeness::library {

class Database;

using PhotoId = std::int64_t;
using FaceId = std::int64_t;

struct Photo {
    PhotoId id = 0;
    /// Relative to the folder, never empty. Exact copies, and a RAW with its JPEG, are one photo; the first
    /// path is the one to show. A missing photo has its last path.
    QStringList paths;
    QSize size;       ///< upright
    QDateTime taken;  ///< the camera's wall-clock time held as UTC; invalid unless believable
    QString camera;
    quint64 pictureHash = 0;  ///< difference hash
    bool missing = false;
    std::vector<FaceId> faces;
};

struct Face {
    FaceId id = 0;
    PhotoId photo = 0;
    QRect box;  ///< in pixels of the upright photo
    float score = 0;
    int quarterTurns = 0;  ///< clockwise turns that stand the face up
};

struct Skipped {
    QString path;
    QString reason;
};

/// What the scans have found. A missing photo without faces is of no interest and is left out.
struct Catalog {
    QString folder;
    std::map<PhotoId, Photo> photos;
    std::map<FaceId, Face> faces;
    std::vector<Skipped> skipped;
};

/// Adds the photos with an id above `after`, with their faces, and reads the skipped files again.
void readCatalog(Database& database, PhotoId after, Catalog& catalog);

std::vector<Skipped> readSkipped(Database& database);

/// Calls `take` for each face from `first` to `last` that the library's current describer has described.
void readEmbeddings(Database& database, FaceId first, FaceId last,
                    const std::function<void(FaceId, std::vector<float>)>& take);

/// The names that the photos' own metadata gives to faces.
std::map<FaceId, QString> readTags(Database& database);

/// Changes whenever a photo that was already in the library does, so that a reader knows to read all again.
qint64 catalogRevision(Database& database);
void reviseCatalog(Database& database);

}  // namespace likeness::library
