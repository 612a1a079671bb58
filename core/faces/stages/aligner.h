#pragma once

#include <memory>
#include <string_view>

#include "core/faces/resnet/network.h"
#include "core/faces/stages/pixels.h"

namespace dlib {
class shape_predictor;
}

namespace likeness::faces {

/// Finds the corners of the eyes and the base of the nose (Kazemi and Sullivan, 2014), and moves them to
/// where the network expects them.
class Aligner {
public:
    /// From the bytes of shape_predictor_5_face_landmarks.dat.
    explicit Aligner(std::string_view model);
    ~Aligner();

    /// The face as each of the networks wants it.
    std::vector<resnet::Chip> operator()(const Cutout& face,
                                         std::span<const resnet::Architecture> networks) const;

private:
    std::unique_ptr<dlib::shape_predictor> landmarks_;
};

resnet::Chip mirrored(const resnet::Chip& chip);

}  // namespace likeness::faces
