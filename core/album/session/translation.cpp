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
    result.sharpness = face.sharpness;
    return result;
}

std::vector<people::Roll> rollsOf(const library::Catalog& catalog) {
    using Photos = std::vector<const library::Photo*>;
    const auto folderOf = [](const library::Photo& photo) {
        return QStringView(photo.paths.first()).left(photo.paths.first().lastIndexOf('/') + 1);
    };
    std::map<people::PhotoId, Photos> pages;
    std::map<QStringView, Photos> folders;
    for (const auto& [id, photo] : catalog.photos) {
        if (!photo.faces.empty() || photo.backOf != 0 || people::PhotoDate::of(photo.dates).isKnown())
            continue;
        if (photo.whole != id) pages[photo.whole];
        folders[folderOf(photo)];
    }
    for (const auto& [id, photo] : catalog.photos) {
        if (folders.empty()) break;
        if (photo.backOf != 0) continue;
        if (const auto page = pages.find(photo.whole); page != pages.end()) page->second.push_back(&photo);
        if (const auto folder = folders.find(folderOf(photo)); folder != folders.end())
            folder->second.push_back(&photo);
    }

    std::vector<people::Roll> rolls;
    const auto add = [&](const Photos& photos, bool isPage) {
        people::Roll& roll = rolls.emplace_back(people::Roll{{}, isPage});
        for (const library::Photo* photo : photos)
            roll.frames.push_back({photo->id, photo->dates, !photo->faces.empty()});
    };
    for (const auto& [whole, photos] : pages) add(photos, true);
    for (auto& [name, photos] : folders) {
        // Of two names that count upwards, the shorter is the earlier: scan9, scan10.
        std::ranges::stable_sort(photos, {}, [](const library::Photo* photo) {
            return std::pair(photo->paths.first().size(), QStringView(photo->paths.first()));
        });
        add(photos, false);
    }
    return rolls;
}

void followParts(std::vector<people::Statement>& log, const library::Catalog& catalog) {
    std::map<people::PhotoId, std::vector<people::PhotoId>> parts;
    for (const auto& [id, photo] : catalog.photos)
        if (photo.whole != id) parts[photo.whole].push_back(id);
    const auto follow = [&](people::PhotoId& photo, people::FaceId face) {
        if (!catalog.photos.contains(photo) && catalog.faces.contains(face))
            photo = catalog.faces.at(face).photo;
    };
    const auto extend = [&](std::vector<people::PhotoId>& photos) {
        for (std::size_t i = photos.size(); i-- > 0;)
            if (const auto split = parts.find(photos[i]); split != parts.end())
                photos.insert(photos.end(), split->second.begin(), split->second.end());
    };
    for (people::Statement& statement : log) {
        if (auto* order = std::get_if<people::Order>(&statement.content)) {
            follow(order->newer, order->newerFace);
            follow(order->older, order->olderFace);
        }
        if (auto* dating = std::get_if<people::Dating>(&statement.content)) {
            for (people::PhotoId& photo : dating->photos) follow(photo, dating->shown);
            extend(dating->photos);
        }
        if (auto* caption = std::get_if<people::Caption>(&statement.content)) extend(caption->photos);
        if (auto* place = std::get_if<people::Place>(&statement.content)) extend(place->photos);
        // A story is told once, so that of a page goes to its first print.
        if (auto* story = std::get_if<people::Story>(&statement.content);
            story && parts.contains(story->photo))
            story->photo = parts.at(story->photo).front();
    }
}

}  // namespace likeness::album
