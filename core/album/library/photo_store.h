#pragma once

#include <optional>

#include "core/album/library/catalog.h"
#include "core/faces/analysis/analyser.h"
#include "core/photos/walk.h"

namespace likeness::library {

struct StoredFace {
    FaceId id = 0;
    QRectF area;            ///< from 0 to 1
    bool detected = false;  ///< rather than drawn, here or in another program
};

struct StoredPhoto {
    PhotoId id = 0;
    QSize size;
    int orientation = 1;
    quint64 pictureHash = 0;
    QString detector;
    QString describer;
    std::vector<StoredFace> faces;

    std::vector<QRectF> areas() const;
};

/// The rows of photos, files and faces. Call what changes them inside Database::write.
class PhotoStore {
public:
    /// `pipeline` is what made the faces that are stored through this object.
    PhotoStore(Database& database, analysis::Pipeline pipeline);

    /// Makes the pipeline the library's own, unless the library's uses more models: better work is never
    /// redone by worse. Returns whether it is the library's own now.
    bool adoptPipeline();

    std::optional<PhotoId> photoWith(const QByteArray& hash) const;
    StoredPhoto photo(PhotoId id) const;
    bool isMissing(PhotoId id) const;
    /// Empty unless the pipeline's describer made it.
    std::vector<float> embedding(FaceId face) const;

    PhotoId addPhoto(const QByteArray& hash);
    void setPicture(PhotoId id, const analysis::Analysis& analysis, int orientation);
    void setCapture(PhotoId id, const QDateTime& taken, const QString& camera);
    /// For a photo whose faces have gone to its edited version: its content is no longer recognised.
    void retirePhoto(PhotoId id);

    void setFile(const photos::FoundFile& file, PhotoId photo, bool companion = false);
    void setSkipped(const photos::FoundFile& file, const QString& reason);

    FaceId addFace(PhotoId photo, const analysis::FoundFace& face, std::optional<qint64> drawnInStep = {});
    void replaceFace(FaceId id, PhotoId photo, const analysis::FoundFace& face);
    void moveFace(FaceId id, PhotoId photo, const QRect& box);
    void removeFace(FaceId id);
    void setTag(FaceId face, const QString& file, const Tag& tag);
    bool isTagged(FaceId face) const;

private:
    Database& database_;
    analysis::Pipeline pipeline_;
};

/// Whether the library's embeddings may join faces by themselves.
bool trustsEmbeddings(Database& database);

}  // namespace likeness::library
