#pragma once

#include <QByteArray>
#include <QRect>
#include <QString>

#include <memory>
#include <optional>
#include <vector>

#include "core/photos/part.h"

namespace likeness::analysis {

/// Photos are first decoded with a longer side of at least this. A 12-megapixel JPEG decodes to half its size
/// almost as quickly as to a quarter, and most faces are then sharp enough.
constexpr int kFirstSide = 1500;

struct FoundFace {
    QRect box;        ///< in pixels of the upright page at full size, and inside it
    float score = 0;  ///< the detector's confidence, from 0.65 to 1; 0 for a known box that it did not find
    std::vector<float> embedding;
    QByteArray thumbnail;  ///< a 160-pixel JPEG of photos::cutPortrait, already turned by quarterTurns
    int quarterTurns = 0;  ///< clockwise turns that stand the face up, as it lies on the page
    int known = -1;        ///< its index in knownBoxes, if it is one of them
    std::optional<float> age = {};  ///< in years, by looks; every face has one where Pipeline::ages is set
};

struct Analysis {
    QSize size;                    ///< of the whole upright page, also for a print
    quint64 pictureHash = 0;       ///< a difference hash: copies and bursts differ in few bits
    std::vector<FoundFace> faces;  ///< from left to right
    photos::Part part = {};
    /// The prints that the finder saw on the page, if it is unsure of them. It may have left the page whole.
    std::vector<QPolygonF> doubtfulPrints = {};
};

/// What a models folder gives. The names are stored in libraries: a change in the vectors needs a new name.
struct Pipeline {
    QString detector;
    QString describer;
    bool trustEmbeddings = false;  ///< false: they may order questions, but never join two faces
    int models = 0;                ///< how many of the two parts run on a model
    bool ages = false;  ///< whether faces get an age; the names and the vectors do not depend on it
};

/// The detector and the describer each fall back to the built-in one where a file is missing. Reads only the
/// age model, which is passed over where it will not load.
Pipeline pipelineFor(const QString& modelsFolder);

class PhotoAnalyser;

/// Finds and describes the faces of one photo after another, on the calling thread alone.
/// The scan runs one in each worker process, so that a crashing decoder costs one file.
class Analyser {
public:
    /// Throws io::Failure on a damaged model, naming it.
    explicit Analyser(const QString& modelsFolder);
    ~Analyser();

    const Pipeline& pipeline() const { return pipeline_; }

    /// `knownBoxes` (0 to 1 of the upright page) are faces tagged elsewhere, drawn by the user or found by an
    /// earlier detector. Each comes back exactly once: as the detection that overlaps it, else described
    /// where it is. Throws io::Failure with the reason where the file cannot be decoded.
    Analysis analyse(const QString& path, const std::vector<QRectF>& knownBoxes = {},
                     const photos::Part& part = {});

    /// The same for each photo on a page: the `prints` given (corners of a photos::Part), or else those that
    /// it finds, each stood up by its faces. An ordinary photo gives one, without corners. A known box comes
    /// back with the print that holds it, or else with the nearest.
    std::vector<Analysis> analysePage(const QString& path, int page,
                                      const std::vector<QRectF>& knownBoxes = {},
                                      const std::vector<QPolygonF>& prints = {});

private:
    Pipeline pipeline_;
    std::unique_ptr<PhotoAnalyser> analyser_;
};

}  // namespace likeness::analysis
