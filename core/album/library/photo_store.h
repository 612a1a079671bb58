#pragma once

#include <optional>
#include <stop_token>

#include "core/album/library/boxes.h"
#include "core/album/library/catalog.h"
#include "core/faces/analysis/analyser.h"

namespace likeness::library {

struct StoredFace {
    FaceId id = 0;
    PhotoId photo = 0;
    PageBox box;
    float score = 0;
    bool drawn = false;  ///< by the user, here
};

/// One photo of a file: the whole of it, a page, or a print.
struct StoredPart {
    PhotoId id = 0;
    photos::Part part;
    QSize pageSize;
    quint64 pictureHash = 0;
    std::vector<QPolygonF> doubtfulPrints = {};  ///< see Photo

    bool operator==(const StoredPart&) const = default;
};

/// What is known of one file's content, which several files may share.
struct StoredContent {
    PhotoId id = 0;  ///< also that of its photo, where it has only one
    int orientation = 1;
    bool laidOutByHand = false;
    bool outdated = false;           ///< the store's pipeline would do better
    bool mayBeMisread = false;       ///< an earlier release has analysed it wrongly if it has infrared
    std::vector<StoredPart> parts;   ///< never empty
    std::vector<StoredPart> former;  ///< parts that it once had, which keep their ids in case they return
    std::vector<StoredFace> faces;

    std::vector<PageBox> boxes() const;
};

/// The rows of photos and faces. Call what changes them inside Database::write.
class PhotoStore {
public:
    /// `pipeline` is what made the faces that are stored through this object.
    PhotoStore(Database& database, analysis::Pipeline pipeline);

    /// Makes the pipeline the library's own, unless the library's uses more models: better work is never
    /// redone by worse. Returns whether it is the library's own now.
    bool adoptPipeline();

    std::optional<PhotoId> contentWith(const QByteArray& hash) const;
    StoredContent content(PhotoId id) const;
    std::vector<PhotoId> outdatedContents() const;
    bool isMissing(PhotoId content) const;
    /// Empty unless the pipeline's describer made it.
    std::vector<float> embedding(FaceId face) const;

    PhotoId addContent(const QByteArray& hash);
    /// A content that is one ordinary photo, and needs no analysis.
    PhotoId addPhoto(const QByteArray& hash, QSize size);
    /// For an edited file that goes on as the same photo.
    void replaceContent(PhotoId content, const QByteArray& hash);
    /// For a content whose faces have gone to its edited version: it is no longer recognised.
    void retireContent(PhotoId content);
    /// Records that the pipeline has gone through the whole file.
    void setAnalysed(PhotoId content, int orientation, bool laidOutByHand);
    void setLaidOutByHand(PhotoId content);
    void setReadRightly(PhotoId content);
    /// See photos::showsPaper().
    void setPaper(PhotoId content, bool isPaper);
    /// Gives an id to each part that has none.
    void setParts(PhotoId content, std::vector<StoredPart>& parts);

    FaceId addFace(PhotoId photo, const analysis::FoundFace& face, std::optional<qint64> drawnInStep = {});
    void replaceFace(FaceId id, PhotoId photo, const analysis::FoundFace& face);
    void moveFace(FaceId id, PhotoId photo, const QRect& box);
    /// Moves faces that an edit has cut off to missing photos of their own, so that their answers stay.
    void setAside(const std::vector<StoredFace>& faces);
    void removeFace(FaceId id);
    /// Gives a sharpness to the faces that an earlier release found. Call it outside any transaction.
    void measureOlderFaces(const std::stop_token& stop);

private:
    bool measureFace(FaceId id, const QByteArray& thumbnail);

    Database& database_;
    analysis::Pipeline pipeline_;
};

/// Whether the library's embeddings may join faces by themselves.
bool trustsEmbeddings(Database& database);

}  // namespace likeness::library
