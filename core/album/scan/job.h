#pragma once

#include <variant>

#include "core/album/library/photo_store.h"
#include "core/photos/copy.h"
#include "core/photos/decode.h"
#include "core/photos/metadata.h"
#include "core/photos/sidecar.h"

/// What the program and its worker processes say to each other.
namespace likeness::library {

/// A worker's first job.
struct StartJob {
    bool loadModels = false;
    qint64 memoryLimit = 0;  ///< in bytes; above it the worker quits with kOutOfMemoryStatus
};
constexpr int kOutOfMemoryStatus = 75;

/// Reads a file's metadata and, where needed, finds its photos and faces.
struct ExamineJob {
    QString path;
    QStringList libraryIds = {};
    /// False where the library has the faces, and only the metadata may have changed.
    bool analyse = true;
    int orientation = 1;  ///< at which `knownBoxes` and `layout` were seen
    std::vector<PageBox> knownBoxes = {};
    std::vector<StoredPart> layout = {};  ///< empty to look for prints
    bool checkLayout = false;  ///< it is an earlier file's, and holds only if the picture is the same
    int onlyPage = -1;         ///< if set, the metadata is left out as well
    bool analyseIfInfrared = false;
};

/// Tells whether two files are one exposure.
struct PairJob {
    QString companion;  ///< a RAW file, or a corrected copy
    QString photo;
};

struct DecodeJob {
    QString path;
    int leastSide = 0;
    photos::Part part;
};

/// Brings an XMP sidecar up to date.
struct SidecarJob {
    photos::SidecarTarget target;
    photos::SidecarContent upright;  ///< its faces and size are still to be turned into the stored frame
    QString turnedAs;                ///< the file whose orientation does that
};

struct CutJob {
    photos::View view;
    std::vector<photos::Cut> cuts;
};

using WorkerJob =
    std::variant<StartJob, ExamineJob, PairJob, DecodeJob, SidecarJob, CutJob, photos::CopyOrder>;

struct WorkerReply {
    QString problem;  ///< why the file, or at the start a model, cannot be used
    bool outOfMemory = false;

    photos::Metadata metadata;  ///< its regions lie on the faces that they mark
    std::vector<analysis::Analysis>
        analyses;             ///< one for each photo of the file; none if it was not analysed
    QStringList unreadPages;  ///< why, for each later page that is damaged
    int pagesLeft = 0;        ///< after the first, for jobs of their own; see SharedPages
    bool keptLayout = false;
    std::optional<bool> showsPaper;  ///< for a file that is named like the back of a print
    bool sameShot = false;
    photos::SidecarOutcome sidecar = photos::SidecarOutcome::NotNeeded;
    QString whyLeftAlone;  ///< see photos::SidecarLeftAlone
    photos::Decoded decoded;
    QByteArrayList jpegs;
    photos::CopyOutcome copied;
};

QByteArray toMessage(const WorkerJob& job);
QByteArray toMessage(const WorkerReply& reply);
WorkerJob jobFrom(const QByteArray& message);
WorkerReply replyFrom(const QByteArray& message);

}  // namespace likeness::library
