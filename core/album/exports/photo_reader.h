#pragma once

#include <QImage>

#include "core/album/exports/job.h"

namespace likeness::exports {

/// Reads photos as a person would look at them: a scan that lies on its side is stood up by its faces.
class PhotoReader {
public:
    explicit PhotoReader(Job& job);

    /// `leastSide` is as in photos::decode(). Null where the photo is missing or unreadable, which the job's
    /// summary then says.
    QImage read(const library::Photo& photo, int leastSide);
    /// Where a face is in what read() returns, as shares of its width and height.
    QRectF areaOf(const library::Face& face) const;

private:
    QTransform turnOf(const library::Photo& photo) const;

    Job& job_;
};

/// The pixels alone, with none of the photo's metadata, such as where it was taken.
QByteArray bareJpeg(const QImage& image, int quality);

}  // namespace likeness::exports
