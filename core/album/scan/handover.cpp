#include "core/album/scan/handover.h"

#include <bit>
#include <cmath>
#include <numeric>

#include "core/album/library/boxes.h"
#include "core/album/library/database.h"

namespace likeness::library {
namespace {

// Cosines of raw embeddings. One shot stays above the first through a crop or a turn, which two photos of one
// person rarely reach; the second is enough where the frame and the box agree as well.
constexpr double kSameShot = 0.985;
constexpr double kSameShotInPlace = 0.95;

double cosineOf(const std::vector<float>& a, const std::vector<float>& b) {
    const auto dot = [](const auto& x, const auto& y) {
        return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
    };
    return dot(a, b) / std::sqrt(dot(a, a) * dot(b, b));
}

bool showsSameFrame(const StoredPhoto& earlier, const analysis::Analysis& analysis) {
    const auto aspect = [](const QSize& size) { return double(size.width()) / size.height(); };
    return std::popcount(earlier.pictureHash ^ analysis.pictureHash) <= 8 &&
           std::abs(aspect(earlier.size) / aspect(analysis.size) - 1) < 0.02;
}

}  // namespace

Handover::Handover(Database& database, PhotoStore& store) : store_(store) {
    auto rows = database.select(
        "SELECT id, last_path, picture_hash FROM photos WHERE NOT EXISTS (SELECT 1 FROM files WHERE photo = "
        "id AND "
        "present) "
        "AND EXISTS (SELECT 1 FROM faces WHERE photo = photos.id)");
    while (rows.next()) {
        missingByPath_.insert(rows.text(1), rows.integer(0));
        if (rows.integer(2) != 0)
            missingByLook_.insert(static_cast<quint64>(rows.integer(2)), rows.integer(0));
    }
}

std::vector<bool> Handover::inherit(const ScanTask& task, PhotoId photo, const analysis::Analysis& analysis) {
    QList<PhotoId> candidates =
        missingByPath_.values(task.file.path) + missingByLook_.values(analysis.pictureHash);
    if (task.earlier) candidates.prepend(*task.earlier);
    std::vector<bool> taken(analysis.faces.size());
    for (const PhotoId candidate : candidates)
        if (store_.isMissing(candidate)) inheritFrom(store_.photo(candidate), photo, analysis, taken);
    return taken;
}

void Handover::inheritFrom(const StoredPhoto& earlier, PhotoId photo, const analysis::Analysis& analysis,
                           std::vector<bool>& taken) {
    if (earlier.faces.empty()) return;
    const bool sameFrame = showsSameFrame(earlier, analysis);
    std::vector<QRectF> areas;
    areas.reserve(analysis.faces.size());
    for (const analysis::FoundFace& face : analysis.faces)
        areas.push_back(relativeBox(face.box, analysis.size));

    bool inherited = false;
    bool contradicted = false;
    std::vector<StoredFace> undetected;
    for (const StoredFace& face : earlier.faces) {
        const std::vector<float> embedding = store_.embedding(face.id);
        const int inPlace = sameFrame ? indexOfSameFace(areas, face.area) : -1;
        int heir = -1;
        double bestMargin = 0;
        for (int i = 0; i < std::ssize(areas); ++i) {
            const std::vector<float>& found = analysis.faces[i].embedding;
            const bool comparable = !embedding.empty() && embedding.size() == found.size();
            const double cosine = comparable ? cosineOf(embedding, found) : kSameShot;
            const double margin = cosine - (i == inPlace ? kSameShotInPlace : kSameShot);
            if (taken[i] || !(margin > bestMargin)) continue;
            heir = i;
            bestMargin = margin;
        }
        if (heir >= 0) {
            store_.replaceFace(face.id, photo, analysis.faces[heir]);
            taken[heir] = inherited = true;
        } else if (inPlace >= 0) {
            contradicted = true;
        } else {
            undetected.push_back(face);
        }
    }
    // Such as a face that the user drew. Where the frame has changed it stays with the missing photo.
    if (sameFrame && !contradicted) {
        for (const StoredFace& face : undetected)
            store_.moveFace(face.id, photo, pixelBox(face.area, analysis.size));
        inherited = true;
    }
    if (inherited) store_.retirePhoto(earlier.id);
}

}  // namespace likeness::library
