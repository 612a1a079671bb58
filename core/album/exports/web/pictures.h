#pragma once

#include "core/album/exports/job.h"
#include "core/album/exports/web/contents.h"

namespace likeness::exports::web {

struct Picture {
    QString large;  ///< a URL
    QString small;
    double shape = 1;                        ///< width over height
    std::map<people::FaceId, QRectF> faces;  ///< as shares of the width and height
    bool whole = true;                       ///< false: the file cannot be read, and a face stands in for it
};

struct Pictures {
    std::map<people::PhotoId, Picture> photos;
    std::map<people::FaceId, QString> covers;
};

/// Keeps a JPEG file under this name, and returns its URL.
using Store = std::function<QString(const QString& name, const QByteArray& jpeg)>;

Pictures makePictures(Job& job, const Contents& contents, const Store& store);

/// A measure of how large the album would be as one file.
qint64 pixelsInOneFile(const Contents& contents);

}  // namespace likeness::exports::web
