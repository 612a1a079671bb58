#pragma once

#include <QDateTime>

#include <optional>

#include "core/faces/analysis/analyser.h"

/// What the scan and its worker processes say to each other.
namespace likeness::library {

struct ScanJob {
    QString path;
    /// False where the library has the photo's faces, and only its metadata may have changed.
    bool analyse = true;
    std::vector<QRectF> knownBoxes;  ///< from 0 to 1, as seen at `orientation`
    int orientation = 1;
};

struct Examination {
    /// A name from the photo's metadata, for the face in `area` (0 to 1).
    struct Tag {
        QString name;
        QRectF area;
    };

    QString problem;  ///< why the file, or for the worker's first reply a model, cannot be used
    QDateTime taken;
    QString camera;
    int orientation = 1;
    std::vector<Tag> tags;
    QStringList brokenSidecars;
    std::optional<analysis::Analysis> analysis;
};

QByteArray encode(const ScanJob& job);
QByteArray encode(const Examination& examination);
ScanJob decodeJob(const QByteArray& message);
Examination decodeExamination(const QByteArray& message);

}  // namespace likeness::library
