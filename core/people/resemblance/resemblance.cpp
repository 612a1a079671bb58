#include "core/people/resemblance/resemblance.h"

namespace likeness::people {

void Resemblance::takeNeighbours() {
    placements.resize(table.size());
    for (Row row = 0; row < table.size(); ++row)
        placements[row] = {1, std::log(std::max(table.relativeSize(row), kTuning.negligibleChance)),
                           table[row].offCentre, table.faintness(row), isolation(row)};

    originals = neighbours.originals(table, profile);
    Sets copies(table.photoCount());
    for (Row row = 0; row < table.size(); ++row) {
        if (originals[row] == kNone) continue;
        // The shots of a burst look alike too, but each has a time of its own.
        const std::optional<DateRange>& own = table.photoOf(row).dates.captured;
        const std::optional<DateRange>& other = table.photoOf(originals[row]).dates.captured;
        if (!own || !other || own == other) copies.join(table[row].photo, table[originals[row]].photo);
    }
    originalPhotos.resize(table.photoCount());
    for (int photo = 0; photo < table.photoCount(); ++photo) originalPhotos[photo] = copies.find(photo);
}

std::vector<FaceId> Resemblance::facesConcernedBy(const Statement& statement) const {
    std::vector<FaceId> faces = statement.faces();
    const auto addFacesIn = [&](const std::vector<PhotoId>& photos) {
        for (const PhotoId id : photos)
            if (const int photo = table.findPhoto(id); photo != kNone)
                for (const Row row : table.photo(photo).faces) faces.push_back(table[row].id);
    };
    if (const auto* dating = statement.as<Dating>()) addFacesIn(dating->photos);
    if (const auto* caption = statement.as<Caption>()) addFacesIn(caption->photos);
    return faces;
}

PhotoId Resemblance::originalOf(PhotoId photo) const {
    const int index = table.findPhoto(photo);
    return index == kNone ? photo : table.photo(originalPhotos[index]).id;
}

}  // namespace likeness::people
