#pragma once

#include <QImage>

#include "core/album/exports/job.h"
#include "core/album/scan/decoder.h"

namespace likeness::exports {

/// Reads photos as a person would look at them: a print is cut from its page, and a scan that lies on its
/// side is stood up by its faces.
class PhotoReader {
public:
    explicit PhotoReader(Job& job);

    /// `leastSide` is as in photos::decode(). Null where the photo is missing or unreadable, which the job's
    /// summary then says.
    QImage read(const library::Photo& photo, int leastSide);
    /// The same at full size, as a JPEG file; empty in place of null.
    QByteArray readAsFile(const library::Photo& photo);
    /// Where a face is in what read() returns, as shares of its width and height.
    QRectF areaOf(const library::Face& face) const;

private:
    QTransform turnOf(const library::Photo& photo) const;

    Job& job_;
    library::Decoder decoder_;
};

}  // namespace likeness::exports
