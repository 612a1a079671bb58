#include "core/album/session/translation.h"

#include <QLineF>

namespace likeness::album {

people::Face engineFace(const library::Face& face, const library::Photo& photo) {
    const auto photoSide = static_cast<float>(std::max(photo.size.width(), photo.size.height()));
    const QLineF fromCentre(QRectF(QPointF(), photo.size).center(), QRectF(face.box).center());
    people::Face result;
    result.id = face.id;
    result.photo = photo.id;
    result.size = static_cast<float>(std::max(face.box.width(), face.box.height()));
    result.score = face.score;
    result.prominence = result.size / photoSide;
    result.offCentre = static_cast<float>(fromCentre.length()) / photoSide;
    if (photo.taken.isValid()) result.taken = photo.taken.toSecsSinceEpoch();
    result.camera = photo.camera.isEmpty() ? 0 : qHash(photo.camera);
    result.pictureHash = photo.pictureHash;
    result.missing = photo.missing;
    return result;
}

library::LogEntry storedEntry(const people::Entry& entry) {
    const QString kind = QString::fromStdString(std::string(people::kindName(entry.kind)));
    return {0, kind, entry.faces, entry.others, QString::fromStdString(entry.text), entry.asked};
}

std::optional<people::Entry> engineEntry(const library::LogEntry& entry) {
    const auto kind = people::kindNamed(entry.kind.toStdString());
    if (!kind) return std::nullopt;
    return people::Entry{*kind, entry.faces, entry.others, entry.text.toStdString(), entry.asked};
}

}  // namespace likeness::album
