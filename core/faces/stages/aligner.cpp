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
    return {resnet::kChipSide, resnet::kChipSide, CV_8UC3, chip.data()};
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

resnet::Chip Aligner::operator()(const Cutout& face) const {
    constexpr double kPadding = 0.25;  // as the network was trained
    DlibImage image(face.image.rows, face.image.cols), aligned;
    cv::cvtColor(face.image, viewOf(image), cv::COLOR_BGRA2RGB);
    const dlib::full_object_detection points = (*landmarks_)(image, landmarkBox(face.box));
    dlib::extract_image_chip(image, dlib::get_face_chip_details(points, resnet::kChipSide, kPadding),
                             aligned);
    resnet::Chip chip{};
    viewOf(aligned).copyTo(viewOf(chip));
    return chip;
}

resnet::Chip mirrored(const resnet::Chip& chip) {
    resnet::Chip mirror = chip;
    cv::flip(viewOf(mirror), viewOf(mirror), 1);
    return mirror;
}

}  // namespace likeness::faces
