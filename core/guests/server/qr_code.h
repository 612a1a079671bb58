#pragma once

#include <QImage>

namespace likeness::guests {

/// Black on white, one pixel a module, with the quiet margin that scanners need. Null in a build without
/// libqrencode. Throws io::Failure.
QImage qrCode(const QString& text);

}  // namespace likeness::guests
