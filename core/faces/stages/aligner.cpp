#include "core/faces/stages/aligner.h"

#include <dlib/image_processing/shape_predictor.h>
#include <dlib/image_transforms/interpolation.h>
#include <opencv2/imgproc.hpp>

#include <sstream>

namespace likeness::faces {
namespace {

using DlibImage = dlib::array2d<dlib::rgb_pixel>;

cv::Mat viewOf(DlibImage& image) {
    return {static_cast<int>(image.nr()), static_cast<int>(image.nc()), CV_8UC3, dlib::image_data(image)};
}

cv::Mat viewOf(resnet::Chip& chip) {
    const int side = cvRound(std::sqrt(double(chip.size()) / 3));
    return {side, side, CV_8UC3, chip.data()};
}

/// Our boxes take in the forehead; the landmark model expects a square from the eyebrows to the chin.
dlib::rectangle landmarkBox(const cv::Rect2f& box) {
    constexpr float kShrink = 0.95f, kCentreHeight = 0.56f, kLeastSide = 8;
    const auto side =
        static_cast<unsigned long>(std::max(kLeastSide, kShrink * (box.width + box.height) / 2));
    return dlib::centered_rect(static_cast<long>(box.x + box.width / 2),
                               static_cast<long>(box.y + box.height * kCentreHeight), side, side);
}

}  // namespace

Aligner::Aligner(std::string_view model) : landmarks_(std::make_unique<dlib::shape_predictor>()) {
    std::istringstream stream{std::string(model)};
    deserialize(*landmarks_, stream);
}

Aligner::~Aligner() = default;

std::vector<resnet::Chip> Aligner::operator()(const Cutout& face,
                                              std::span<const resnet::Architecture> networks) const {
    DlibImage image(face.image.rows, face.image.cols), aligned;
    cv::cvtColor(face.image, viewOf(image), cv::COLOR_BGRA2RGB);
    const dlib::full_object_detection points = (*landmarks_)(image, landmarkBox(face.box));
    std::vector<resnet::Chip> chips;
    chips.reserve(networks.size());
    for (const resnet::Architecture& network : networks) {
        const auto place = dlib::get_face_chip_details(points, network.chipSide, network.chipPadding);
        dlib::extract_image_chip(image, place, aligned);
        const cv::Mat pixels = viewOf(aligned);
        chips.emplace_back(pixels.datastart, pixels.dataend);
    }
    return chips;
}

resnet::Chip mirrored(const resnet::Chip& chip) {
    resnet::Chip mirror = chip;
    cv::flip(viewOf(mirror), viewOf(mirror), 1);
    return mirror;
}

}  // namespace likeness::faces
