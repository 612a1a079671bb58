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
    result.age = face.age;
    return result;
}

library::LogEntry storedEntry(const people::Entry& entry) {
    const auto text = [](std::string_view utf8) { return QString::fromUtf8(utf8.data(), std::ssize(utf8)); };
    return {0,
            text(people::kindName(entry.kind)),
            entry.faces,
            entry.others,
            text(entry.text),
            entry.asked,
            entry.photos,
            text(entry.identity),
            text(entry.answerer)};
}

std::optional<people::Entry> engineEntry(const library::LogEntry& row, qint64 stepBefore) {
    const auto kind = people::kindNamed(row.kind.toStdString());
    if (!kind) return std::nullopt;
    const bool names = kind == people::EntryKind::Name || kind == people::EntryKind::Recognised;
    const QString identity = names && row.identity.isEmpty() ? QString("entry-%1").arg(row.id) : row.identity;
    return people::Entry{*kind,
                         row.faces,
                         row.others,
                         row.text.toStdString(),
                         row.asked,
                         identity.toStdString(),
                         row.photos,
                         row.answerer.toStdString(),
                         row.step == stepBefore};
}

}  // namespace likeness::album
