#pragma once

#include <QImage>

#include <memory>

#include "core/album/library/catalog.h"

namespace likeness::library {

/// The small face pictures of an open library. It has its own connection, so make one for each thread.
class Thumbnails {
public:
    explicit Thumbnails(const QString& libraryFile);
    ~Thumbnails();

    /// Null for an unknown face.
    QImage face(FaceId id);
    QByteArray jpeg(FaceId id);

private:
    std::unique_ptr<Database> database_;
};

}  // namespace likeness::library
