#include "core/album/session/translation.h"

#include <QLineF>

namespace likeness::album {

people::Face engineFace(const library::Face& face, const library::Photo& photo) {
    const QSize size = photos::sizeOf(photo.part, photo.size);
    const auto photoSide = static_cast<float>(std::max({1, size.width(), size.height()}));
    const QLineF fromCentre(QRectF(QPointF(), size).center(),
                            photos::boxInPart(face.box, photo.part, photo.size).center());
    people::Face result;
    result.id = face.id;
    result.photo = photo.id;
    result.size = static_cast<float>(std::max(face.box.width(), face.box.height()));
    result.score = face.score;
    result.prominence = result.size / photoSide;
    result.offCentre = static_cast<float>(fromCentre.length()) / photoSide;
    result.dates = photo.dates;
    result.camera = photo.camera.isEmpty() ? 0 : qHash(photo.camera);
    result.pictureHash = photo.pictureHash;
    result.missing = photo.missing;
    result.age = face.age;
    return result;
}

void extendToParts(std::vector<people::Entry>& log, const library::Catalog& catalog) {
    std::map<people::PhotoId, std::vector<people::PhotoId>> parts;
    for (const auto& [id, photo] : catalog.photos)
        if (photo.whole != id) parts[photo.whole].push_back(id);
    for (people::Entry& entry : log)
        for (std::size_t i = entry.photos.size(); i-- > 0;)
            if (const auto split = parts.find(entry.photos[i]); split != parts.end())
                entry.photos.insert(entry.photos.end(), split->second.begin(), split->second.end());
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
