#include "tests/bench/faces/dlib_network.h"

#include <dlib/dnn.h>

#include <cstring>

namespace likeness::bench {
namespace {

constexpr int kChipSide = 150, kDimensions = 128;

template <int Outputs, int Size, int Stride, class Below>
using Filtered = dlib::affine<dlib::con<Outputs, Size, Size, Stride, Stride, Below>>;

template <int Outputs, int Stride, class Below>
using Residual = Filtered<Outputs, 3, 1, dlib::relu<Filtered<Outputs, 3, Stride, dlib::tag1<Below>>>>;

template <int Outputs, class Below>
using Halving = dlib::relu<
    dlib::add_prev2<dlib::avg_pool<2, 2, 2, 2, dlib::skip1<dlib::tag2<Residual<Outputs, 2, Below>>>>>>;

/// `Count` blocks that keep the size.
template <int Count, int Outputs, class Below>
struct Blocks {
    using Top =
        dlib::relu<dlib::add_prev1<Residual<Outputs, 1, typename Blocks<Count - 1, Outputs, Below>::Top>>>;
};
template <int Outputs, class Below>
struct Blocks<0, Outputs, Below> {
    using Top = Below;
};

using Input = dlib::input_rgb_image_sized<kChipSide>;
using First = Blocks<3, 32, dlib::max_pool<3, 3, 2, 2, dlib::relu<Filtered<32, 7, 2, Input>>>>::Top;
using Second = Blocks<3, 64, Halving<64, First>>::Top;
using Third = Blocks<2, 128, Halving<128, Second>>::Top;
using Fourth = Blocks<2, 256, Halving<256, Third>>::Top;
using DlibNetwork =
    dlib::loss_metric<dlib::fc_no_bias<kDimensions, dlib::avg_pool_everything<Halving<256, Fourth>>>>;

}  // namespace

std::function<resnet::Output(const resnet::Chip&)> loadDlibNetwork(const std::string& path) {
    const auto network = std::make_shared<DlibNetwork>();
    dlib::deserialize(path) >> *network;
    return [network](const resnet::Chip& chip) {
        dlib::matrix<dlib::rgb_pixel> image(kChipSide, kChipSide);
        std::memcpy(dlib::image_data(image), chip.data(), chip.size());
        const dlib::matrix<float, 0, 1> output = (*network)(image);
        return resnet::Output(output.begin(), output.end());
    };
}

}  // namespace likeness::bench
