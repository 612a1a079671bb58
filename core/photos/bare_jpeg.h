#pragma once

#include <QImage>

namespace likeness::photos {

/// The pixels alone, with nothing else that their file held. Every picture that Likeness encodes for other
/// people goes through here.
QByteArray bareJpeg(const QImage& image, int quality = 80);

}  // namespace likeness::photos
