#pragma once

#include <QByteArray>
#include <QString>

namespace likeness::library {

/// What a file is recognised by after a move: its XXH3-128, big-endian. Throws io::Failure with the reason.
QByteArray contentHash(const QString& path);

}  // namespace likeness::library
