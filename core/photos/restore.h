#pragma once

#include <QImage>

namespace likeness::photos {

/// A faded print with its levels and colour brought back, in Format_RGB32. A picture that has both its
/// blacks and its whites hardly changes. The result depends on the whole picture, so restore a photo before
/// cutting a face out of it. Any thread may call it.
QImage restored(QImage faded);

}  // namespace likeness::photos
