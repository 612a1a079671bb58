#include "core/album/scan/handover.h"

#include <QSet>

#include <cmath>
#include <numeric>

#include "core/album/library/database.h"
#include "core/album/scan/examine.h"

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

bool showsSameFrame(const StoredContent& earlier, const std::vector<analysis::Analysis>& analyses) {
    constexpr double kMostStretch = 0.02;
    const auto aspect = [](const QSize& size) { return double(size.width()) / size.height(); };
    return std::ranges::all_of(earlier.parts, [&](const StoredPart& old) {
        return std::ranges::any_of(analyses, [&](const analysis::Analysis& found) {
            // A print is stood up, so its picture says nothing of how it lies on the page.
            return found.part.page == old.part.page && isSamePicture(old.pictureHash, found.pictureHash) &&
                   std::abs(aspect(old.pageSize) / aspect(found.size) - 1) < kMostStretch &&
                   photos::quarterTurnsOf(old.part, old.pageSize) ==
                       photos::quarterTurnsOf(found.part, found.size);
        });
    });
}

}  // namespace

Handover::Handover(Database& database, PhotoStore& store) : store_(store) {
    auto rows = database.select(
        "SELECT id, last_path, picture_hash FROM photos WHERE part_of IS NULL "
        "AND NOT EXISTS (SELECT 1 FROM files WHERE photo = id AND present) "
        "AND (hash IS NOT NULL OR EXISTS (SELECT 1 FROM faces WHERE photo = photos.id)) ORDER BY id DESC");
    while (rows.next()) {
        missingByPath_.insert(rows.text(1), rows.integer(0));
        if (rows.integer(2) != 0)
            missingByPicture_.insert(static_cast<quint64>(rows.integer(2)), rows.integer(0));
    }
}

StoredContent Handover::contentFor(const QByteArray& hash, const ScanTask& task,
                                   const std::vector<analysis::Analysis>& analyses,
                                   std::vector<FacePlacement>& faces) {
    QList<PhotoId> candidates =
        missingByPath_.values(task.file.path) + missingByPicture_.values(analyses.front().pictureHash);
    if (task.earlier) candidates.prepend(*task.earlier);
    std::optional<StoredContent> heir;
    QSet<PhotoId> tried;
    for (const PhotoId candidate : candidates) {
        if (tried.contains(candidate) || !store_.isMissing(candidate)) continue;
        tried << candidate;
        const StoredContent earlier = store_.content(candidate);
        if (heir && earlier.faces.empty()) continue;
        const std::optional<std::vector<StoredFace>> cutOff = match(earlier, analyses, faces);
        if (!cutOff) continue;
        store_.setAside(*cutOff);
        if (heir) {
            store_.retireContent(candidate);
            std::ranges::copy(store_.content(candidate).faces, std::back_inserter(heir->faces));
        } else {
            store_.replaceContent(candidate, hash);
            heir = store_.content(candidate);
        }
    }
    if (heir) return *heir;
    StoredContent fresh;
    fresh.id = store_.addContent(hash);
    return fresh;
}

std::optional<std::vector<StoredFace>> Handover::match(const StoredContent& earlier,
                                                       const std::vector<analysis::Analysis>& analyses,
                                                       std::vector<FacePlacement>& faces) const {
    const bool sameFrame = showsSameFrame(earlier, analyses);
    const std::vector<PageBox> boxes = boxesOf(faces);
    bool contradicted = false;
    std::vector<StoredFace> unmatched;
    for (const StoredFace& face : earlier.faces) {
        const std::vector<float> embedding = store_.embedding(face.id);
        const int inPlace = sameFrame ? indexOfSameFace(boxes, face.box) : -1;
        int heir = -1;
        double bestMargin = 0;
        for (int i = 0; i < std::ssize(faces); ++i) {
            const std::vector<float>& found = faces[i].found.embedding;
            const bool comparable = !embedding.empty() && embedding.size() == found.size();
            const double cosine = comparable ? cosineOf(embedding, found) : kSameShot;
            const double margin = cosine - (i == inPlace ? kSameShotInPlace : kSameShot);
            if (faces[i].earlier || !(margin > bestMargin)) continue;
            heir = i;
            bestMargin = margin;
        }
        if (heir >= 0) {
            faces[heir].earlier = face;
        } else {
            contradicted |= inPlace >= 0;
            unmatched.push_back(face);
        }
    }
    // In the same frame, a face that was not found again is still there, such as one that the user drew.
    if (sameFrame && !contradicted) return std::vector<StoredFace>();
    return unmatched.size() < earlier.faces.size() ? std::optional(unmatched) : std::nullopt;
}

}  // namespace likeness::library
