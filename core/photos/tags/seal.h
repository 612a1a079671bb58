#pragma once

#include <QStringList>

#include "core/photos/tags/xmp.h"

// A seal shows that a sidecar is, byte for byte, as a library left it.
namespace likeness::photos {

enum class Seal {
    None,    ///< Another program or library was the last to write it.
    Edited,  ///< It also holds what another program wrote.
    Made,  ///< All of it was made from the library, the photo and its other sidecars, and can be made again.
};

/// The seal of whichever library.
Seal sealOf(const xmp::Packet& packet, const QByteArray& bytes);
QString sealingLibrary(const xmp::Packet& packet);

void removeSeal(xmp::Packet& packet);
QByteArray sealedBytes(xmp::Packet packet, const QString& library, Seal seal);

}  // namespace likeness::photos
