#include "core/faces/stages/photo.h"

#include <algorithm>
#include <cmath>

#include "core/faces/stages/pixels.h"

namespace likeness::faces {

double Photo::scaleFor(double pixels) const {
    return std::min(1.0, std::sqrt(pixels / size.width / size.height));
}

cv::Mat Photo::viewAt(double scale) const {
    const cv::Size wanted = times(size, scale);
    const cv::Mat pixels = rendition(std::max(wanted.width, wanted.height));
    return pixels.size() == wanted ? pixels.clone() : shrunk(pixels, wanted);
}

}  // namespace likeness::faces
