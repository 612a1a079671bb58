#include <dlib/image_processing/shape_predictor.h>
#include <dlib/image_transforms/interpolation.h>
#include <opencv2/imgproc.hpp>

#include <sstream>

#include "core/faces/describer.h"
#include "core/resnet/network.h"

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
    const auto side = static_cast<unsigned long>(std::max(kLeastSide, kShrink * (box.width + box.height) / 2));
    return dlib::centered_rect(static_cast<long>(box.x + box.width / 2),
                               static_cast<long>(box.y + box.height * kCentreHeight), side, side);
}

class ResnetDescriber : public Describer {
public:
    ResnetDescriber(std::string_view landmarks, std::string_view network) : network_(network) {
        std::istringstream stream{std::string(landmarks)};
        deserialize(landmarks_, stream);
    }

    std::vector<Embedding> describe(std::span<const Cutout> faces) const override {
        std::vector<resnet::Chip> chips(2 * faces.size());
        for (std::size_t i = 0; i < faces.size(); ++i) {
            align(faces[i], chips[2 * i]);
            cv::flip(viewOf(chips[2 * i]), viewOf(chips[2 * i + 1]), 1);
        }
        const std::vector<resnet::Embedding> outputs = network_(chips);
        std::vector<Embedding> embeddings(faces.size(), Embedding(resnet::kDimensions));
        for (std::size_t i = 0; i < faces.size(); ++i)
            for (int d = 0; d < resnet::kDimensions; ++d)
                embeddings[i][d] = (outputs[2 * i][d] + outputs[2 * i + 1][d]) / 2;
        return embeddings;
    }

private:
    void align(const Cutout& face, resnet::Chip& chip) const {
        constexpr double kPadding = 0.25;  // as the network was trained
        DlibImage image(face.image.rows, face.image.cols), aligned;
        cv::cvtColor(face.image, viewOf(image), cv::COLOR_BGRA2RGB);
        const dlib::full_object_detection points = landmarks_(image, landmarkBox(face.box));
        dlib::extract_image_chip(image, dlib::get_face_chip_details(points, resnet::kChipSide, kPadding), aligned);
        viewOf(aligned).copyTo(viewOf(chip));
    }

    dlib::shape_predictor landmarks_;
    resnet::Network network_;
};

}  // namespace

std::unique_ptr<Describer> makeResnetDescriber(std::string_view landmarks, std::string_view network) {
    return std::make_unique<ResnetDescriber>(landmarks, network);
}

}  // namespace likeness::faces
