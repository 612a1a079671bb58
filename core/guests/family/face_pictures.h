#pragma once

#include "core/album/library/thumbnails.h"
#include "core/album/scan/decoder.h"

namespace likeness::guests {

/// All that it takes to picture a face, apart from the catalog.
struct FaceSource {
    static FaceSource of(const library::Catalog& catalog, library::FaceId face);

    /// Whether it is a print with some of its page around it.
    bool liesOnPage() const;

    library::Face face;
    QString path;
    QSize pageSize;
    photos::Part part;
    QString backPath = {};  ///< empty unless the print's back was scanned
    photos::Part backPart = {};
};

/// Makes the JPEG files that guests get. Use each on one thread. Its calls throw io::Failure.
class FacePictures {
public:
    FacePictures(const QString& libraryFile, const QString& workerProgram);

    /// Upright, and without a frame.
    QImage unframedPhoto(const FaceSource& source);
    /// It falls back on thumbnail() where the photo cannot be read.
    QByteArray portrait(const FaceSource& source);
    /// Smaller, but it takes no decoding of the photo.
    QByteArray thumbnail(const FaceSource& source);
    /// With a frame around the face. Of a print, it shows nothing else that is on the page.
    QByteArray wholePhoto(const FaceSource& source);
    /// The page with a frame around the print, large enough to read what is written on it.
    QByteArray page(const FaceSource& source);
    QByteArray back(const FaceSource& source);

private:
    library::Thumbnails thumbnails_;
    library::Decoder decoder_;
};

}  // namespace likeness::guests
