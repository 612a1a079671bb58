#include "core/photos/tags/seal.h"

#include <QCryptographicHash>

namespace likeness::photos {
namespace {

/// Stands in the digest's place while the digest is worked out.
constexpr const char* kNoDigestYet = "likeness-digest-of-this-file";

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

}  // namespace

Seal sealOf(const xmp::Packet& packet, const QByteArray& bytes) {
    const xmp::Node seal = xmp::field(packet.properties(), "likeness:Seal");
    const QByteArray digest = xmp::text(seal, "likeness:Digest").toUtf8();
    if (digest.isEmpty() || digestOf(QByteArray(bytes).replace(digest, kNoDigestYet)) != digest)
        return Seal::None;
    return xmp::has(seal, "likeness:Made") ? Seal::Made : Seal::Edited;
}

QString sealingLibrary(const xmp::Packet& packet) {
    return xmp::text(xmp::field(packet.properties(), "likeness:Seal"), "likeness:Library");
}

void removeSeal(xmp::Packet& packet) {
    xmp::remove(packet.properties(), "likeness:Seal");
}

QByteArray sealedBytes(xmp::Packet packet, const QString& library, Seal seal) {
    const xmp::Node fields = xmp::ensureStructure(packet.properties(), "likeness:Seal");
    xmp::setText(fields, "likeness:Library", library);
    if (seal == Seal::Made) xmp::setText(fields, "likeness:Made", "True");
    xmp::setText(fields, "likeness:Digest", kNoDigestYet);
    QByteArray bytes = packet.bytes();
    return bytes.replace(kNoDigestYet, digestOf(bytes));
}

}  // namespace likeness::photos
