#include "tests/core/faces/resnet/dlib_twin.h"

#include <dlib/dnn/input.h>
#include <dlib/dnn/layers.h>

#include <cstring>
#include <sstream>

#include "tests/core/faces/resnet/test_chip.h"

namespace likeness::test {
namespace {

constexpr int kTwinSide = 64, kTwinOutputs = 5;

template <template <class> class Norm>
struct Layers {
    template <int Outputs, int Stride, class Below>
    using Residual =
        Norm<dlib::con<Outputs, 3, 3, 1, 1,
                       dlib::relu<Norm<dlib::con<Outputs, 3, 3, Stride, Stride, dlib::tag1<Below>>>>>>;

    using Stem =
        dlib::max_pool<3, 3, 2, 2, dlib::relu<Norm<dlib::con<16, 7, 7, 2, 2, dlib::input_rgb_image>>>>;
    using Plain = dlib::relu<dlib::add_prev1<Residual<16, 1, Stem>>>;
    using Halved = dlib::relu<
        dlib::add_prev2<dlib::avg_pool<2, 2, 2, 2, dlib::skip1<dlib::tag2<Residual<32, 2, Plain>>>>>>;
    using Top = dlib::fc<kTwinOutputs, dlib::avg_pool_everything<Halved>>;
};

template <class Net>
std::string savedByDlib(Net& net) {
    net.clean();
    std::ostringstream stream;
    serialize(net, stream);
    return stream.str();
}

DlibTwin makeTwin() {
    const resnet::Chip chip = ringsChip(kTwinSide);
    std::vector<dlib::matrix<dlib::rgb_pixel>> images(2, dlib::matrix<dlib::rgb_pixel>(kTwinSide, kTwinSide));
    std::memcpy(dlib::image_data(images[0]), chip.data(), chip.size());
    images[1] = dlib::flipud(images[0]);
    Layers<dlib::bn_con>::Top training;
    training(images.begin(), images.end());  // a batch gives each normalisation its statistics
    DlibTwin twin{{kTwinSide, 0, {{16, 1}, {32, 1}}, kTwinOutputs, true}, savedByDlib(training), {}, {}};

    Layers<dlib::affine>::Top inference;
    std::istringstream stream(twin.withBatchNorm);
    deserialize(inference, stream);
    const dlib::tensor& output = inference(images[0]);
    twin.output.assign(output.begin(), output.end());
    twin.withAffine = savedByDlib(inference);
    return twin;
}

}  // namespace

const DlibTwin& dlibTwin() {
    static const DlibTwin twin = makeTwin();
    return twin;
}

}  // namespace likeness::test
