#include "core/album/scan/placement.h"

#include <QLineF>

#include <set>

#include "core/album/scan/examine.h"

namespace likeness::library {
namespace {

QPolygonF outlineOf(const photos::Part& part) {
    return part.corners.isEmpty() ? QPolygonF(QRectF(0, 0, 1, 1)) : part.corners;
}

QPointF centreOf(const photos::Part& part) {
    return outlineOf(part).boundingRect().center();
}

bool liesOn(const photos::Part& part, const QPointF& point) {
    return outlineOf(part).containsPoint(point, Qt::OddEvenFill);
}

/// Dates and captions hang on a print's id, so it takes over that of the print that it was.
void keepIds(std::vector<StoredPart>& parts, const StoredContent& content,
             const std::vector<FacePlacement>& faces, bool sameFrame) {
    std::vector<StoredPart> earlier = content.parts;
    earlier.insert(earlier.end(), content.former.begin(), content.former.end());
    std::erase_if(earlier, [&](const StoredPart& part) {
        return part.id == content.id || std::ranges::count(parts, part.id, &StoredPart::id) > 0;
    });
    const auto matchBy = [&](const auto& isSame) {
        for (std::size_t i = 0; i < parts.size(); ++i) {
            if (parts[i].id != 0) continue;
            const auto same =
                std::ranges::find_if(earlier, [&](const StoredPart& old) { return isSame(i, old); });
            if (same == earlier.end()) continue;
            parts[i].id = same->id;
            earlier.erase(same);
        }
    };
    const auto inSamePlace = [&](std::size_t i, const StoredPart& old) {
        const photos::Part& part = parts[i].part;
        return sameFrame && part.page == old.part.page &&
               part.corners.isEmpty() == old.part.corners.isEmpty() && liesOn(part, centreOf(old.part)) &&
               liesOn(old.part, centreOf(part));
    };
    matchBy(inSamePlace);
    matchBy([&](std::size_t i, const StoredPart& old) {
        return std::ranges::any_of(faces, [&](const FacePlacement& face) {
            return face.analysis == i && face.earlier && face.earlier->photo == old.id;
        });
    });
    matchBy([&](std::size_t i, const StoredPart& old) {
        return isSamePicture(parts[i].pictureHash, old.pictureHash);
    });
}

const StoredPart& partUnder(const std::vector<StoredPart>& parts, const PageBox& box) {
    return *std::ranges::min_element(parts, {}, [&](const StoredPart& stored) {
        return std::tuple(stored.part.page != box.page, !liesOn(stored.part, box.area.center()),
                          QLineF(centreOf(stored.part), box.area.center()).length());
    });
}

}  // namespace

std::vector<FacePlacement> placementsOf(const std::vector<analysis::Analysis>& analyses) {
    std::vector<FacePlacement> faces;
    for (std::size_t i = 0; i < analyses.size(); ++i)
        for (const analysis::FoundFace& face : analyses[i].faces)
            faces.push_back({face, i, {analyses[i].part.page, relativeBox(face.box, analyses[i].size)}});
    return faces;
}

std::vector<PageBox> boxesOf(const std::vector<FacePlacement>& faces) {
    std::vector<PageBox> boxes;
    boxes.reserve(faces.size());
    for (const FacePlacement& face : faces) boxes.push_back(face.box);
    return boxes;
}

void matchKnownFaces(std::vector<FacePlacement>& faces, const StoredContent& content,
                     const std::vector<FaceId>& knownFaces) {
    // Faces that the job did not know of come from a copy that was analysed at the same time.
    std::vector<PageBox> unclaimed = content.boxes();
    for (std::size_t i = 0; i < unclaimed.size(); ++i)
        if (std::ranges::count(knownFaces, content.faces[i].id) > 0) unclaimed[i] = {};
    const auto wasKnown = [&](const FacePlacement& face) {
        return face.found.known >= 0 && face.found.known < std::ssize(knownFaces);
    };
    for (FacePlacement& face : faces) {
        if (wasKnown(face)) {
            const auto stored =
                std::ranges::find(content.faces, knownFaces[face.found.known], &StoredFace::id);
            if (stored != content.faces.end()) face.earlier = *stored;
        } else if (const int i = indexOfSameFace(unclaimed, face.box); i >= 0) {
            face.earlier = content.faces[i];
            unclaimed[i] = {};
        }
    }
    std::erase_if(faces, [&](const FacePlacement& face) { return wasKnown(face) && !face.earlier; });
}

void keepScores(std::vector<FacePlacement>& faces) {
    for (FacePlacement& face : faces)
        if (face.earlier && face.found.score == 0) face.found.score = face.earlier->score;
}

void moveToItsPart(PhotoStore& store, const std::vector<StoredPart>& parts, const StoredFace& face) {
    const StoredPart& part = partUnder(parts, face.box);
    store.moveFace(face.id, part.id, pixelBox(face.box.area, part.pageSize));
}

int storePhotos(PhotoStore& store, const StoredContent& content,
                const std::vector<analysis::Analysis>& analyses, const std::vector<FacePlacement>& faces,
                bool sameFrame, const std::vector<StoredPart>& otherPages) {
    std::vector<StoredPart> parts;
    parts.reserve(analyses.size() + otherPages.size());
    for (const analysis::Analysis& found : analyses)
        parts.push_back({0, found.part, found.size, found.pictureHash, found.doubtfulPrints});
    parts.insert(parts.end(), otherPages.begin(), otherPages.end());
    keepIds(parts, content, faces, sameFrame);
    store.setParts(content.id, parts);

    std::set<FaceId> placed;
    for (const FacePlacement& face : faces) {
        if (face.earlier) {
            store.replaceFace(face.earlier->id, parts[face.analysis].id, face.found);
            placed.insert(face.earlier->id);
        } else {
            store.addFace(parts[face.analysis].id, face.found);
        }
    }
    for (const StoredFace& face : content.faces)
        if (!placed.contains(face.id)) moveToItsPart(store, parts, face);
    return static_cast<int>(faces.size() - placed.size());
}

}  // namespace likeness::library
