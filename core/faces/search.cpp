#include "core/faces/search.h"

#include "core/faces/boxes.h"
#include "core/faces/pixels.h"

namespace likeness::faces {

std::vector<Detection> findFaces(Detector& detector, const Photo& photo) {
    constexpr double kOverviewPixels = 640 * 480;
    const double pixels = double(photo.size.width) * photo.size.height;
    const cv::Size size = times(photo.size, std::min(1.0, std::sqrt(kOverviewPixels / pixels)));
    auto found = detector.detect(shrunk(photo.rendition(std::max(size.width, size.height)), size));
    std::erase_if(found, [](const Detection& face) { return face.score < kFaceScore; });
    for (Detection& face : found) face.box = scaled(face.box, size, photo.size);
    return found;
}

}  // namespace likeness::faces
