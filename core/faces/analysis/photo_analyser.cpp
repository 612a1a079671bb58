#include "core/faces/analysis/photo_analyser.h"

#include <QBuffer>

#include <algorithm>
#include <cmath>

#include "core/common/io/failure.h"
#include "core/faces/stages/boxes.h"
#include "core/faces/stages/search.h"
#include "core/photos/crop.h"

namespace likeness::analysis {
namespace {

constexpr int kThumbnailSide = 160, kThumbnailQuality = 85;

/// Whole pixels inside the photo, and at least one, whatever the box.
QRect inside(const QRectF& box, QSize size) {
    const auto place = [](double value, int least, int most) {
        return std::isnan(value) ? least : qRound(std::clamp<double>(value, least, most));
    };
    const int left = place(box.left(), 0, size.width() - 1), top = place(box.top(), 0, size.height() - 1);
    return {left, top, place(box.right(), left + 1, size.width()) - left,
            place(box.bottom(), top + 1, size.height()) - top};
}

/// Adds the known boxes that no detection overlaps. Returns each face's index among the known ones, or -1.
std::vector<int> addKnown(faces::Detections& found, const std::vector<QRectF>& knownBoxes,
                          const Renditions& photo) {
    const QSize pageSize = photo.decoded().pageSize;
    std::vector<cv::Rect2f> known;
    for (const QRectF& given : knownBoxes) {
        const QRect onPage = inside(
            QTransform::fromScale(pageSize.width(), pageSize.height()).mapRect(given.normalized()), pageSize);
        const QRect box = inside(photos::boxInPart(onPage, photo.part(), pageSize), photo.decoded().fullSize);
        known.emplace_back(cv::Rect(box.x(), box.y(), box.width(), box.height()));
    }
    const int quarterTurns = found.empty() ? 0 : found.front().quarterTurns;
    const std::vector<int> matches = faces::match(known, found);
    std::vector<int> indices(found.size(), -1);
    for (int i = 0; i < std::ssize(known); ++i) {
        if (matches[i] >= 0) {
            indices[matches[i]] = i;
        } else {
            found.push_back({known[i], 0, quarterTurns});
            indices.push_back(i);
        }
    }
    return indices;
}

QByteArray thumbnailOf(const photos::Decoded& photo, const QRect& box, int quarterTurns) {
    QByteArray jpeg;
    QBuffer buffer(&jpeg);
    if (!photos::cutPortrait(photo, box, kThumbnailSide, quarterTurns)
             .save(&buffer, "JPEG", kThumbnailQuality))
        throw io::Failure(QObject::tr("Qt's JPEG plug-in is not installed."));
    return jpeg;
}

}  // namespace

faces::Detections PhotoAnalyser::detect(Renditions& photo) {
    return faces::findFaces(*detector_, photo.photo());
}

Analysis PhotoAnalyser::describe(Renditions& photo, faces::Detections found,
                                 const std::vector<QRectF>& knownBoxes, bool standUp) const {
    const cv::Size size = photo.fullSize();
    const QSize pageSize = photo.decoded().pageSize;
    const int turns = standUp && !found.empty() ? found.front().quarterTurns : 0;
    const std::uint64_t hash = faces::differenceHash(faces::turned(photo.pixels(), turns));
    Analysis analysis{pageSize, hash, {}, photos::turned(photo.part(), turns)};
    const std::vector<int> known = addKnown(found, knownBoxes, photo);

    photo.enlargeFor(found);
    const cv::Mat pixels = photo.pixels();
    std::vector<faces::Cutout> cutouts;
    cutouts.reserve(found.size());
    for (const faces::Detection& face : found)
        cutouts.push_back(
            faces::cutOut(pixels, faces::scaled(face.box, size, pixels.size()), face.quarterTurns));
    std::vector<faces::Description> descriptions = describer_->describe(cutouts);

    const int turnsOnPage = photos::quarterTurnsOf(photo.part(), pageSize);
    for (std::size_t i = 0; i < found.size(); ++i) {
        const cv::Rect2f& face = found[i].box;
        const QRect box = inside({face.x, face.y, face.width, face.height}, photo.decoded().fullSize);
        analysis.faces.push_back({inside(photos::boxOnPage(box, photo.part(), pageSize), pageSize),
                                  found[i].score, std::move(descriptions[i].embedding),
                                  thumbnailOf(photo.decoded(), box, found[i].quarterTurns),
                                  (found[i].quarterTurns + turnsOnPage) % 4, known[i], descriptions[i].age});
    }
    std::ranges::stable_sort(analysis.faces, {}, [&](const FoundFace& face) {
        return photos::boxInPart(face.box, analysis.part, pageSize).center().x();
    });
    return analysis;
}

}  // namespace likeness::analysis
