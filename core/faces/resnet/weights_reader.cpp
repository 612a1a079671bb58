#include "core/faces/resnet/weights_reader.h"

#include <dlib/dnn/input.h>
#include <dlib/dnn/layers.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <stdexcept>
#include <utility>

namespace likeness::resnet {
namespace {

void require(bool condition) {
    if (!condition) throw std::invalid_argument("This is not the expected dlib network.");
}

/// Lets dlib read bytes where they lie.
class ViewBuffer : public std::streambuf {
public:
    explicit ViewBuffer(std::string_view bytes) {
        char* first = const_cast<char*>(bytes.data());
        setg(first, first, first + bytes.size());
    }
    std::string_view unread() const { return {gptr(), egptr()}; }

protected:
    /// dlib asks for a tensor one value at a time.
    std::streamsize xsgetn(char* bytes, std::streamsize count) override {
        if (count != sizeof(float) || egptr() - gptr() < count) return std::streambuf::xsgetn(bytes, count);
        std::memcpy(bytes, gptr(), sizeof(float));
        gbump(sizeof(float));
        return count;
    }
};

/// A layer starts with its name, as a dlib string. The layers in between have no weights.
template <class Layer>
Layer readLayer(std::string_view& rest, std::initializer_list<std::string_view> names) {
    constexpr std::size_t kLengthBytes = 2;
    const auto isNext = [&](std::string_view name) { return rest.substr(kLengthBytes).starts_with(name); };
    while (rest.size() > kLengthBytes && std::ranges::none_of(names, isNext)) rest.remove_prefix(1);
    ViewBuffer buffer(rest);
    std::istream stream(&buffer);
    Layer layer;
    try {
        deserialize(layer, stream);
    } catch (const std::exception&) {
        require(false);
    }
    rest = buffer.unread();
    return layer;
}

std::vector<float> valuesOf(const dlib::tensor& values, int count) {
    require(std::cmp_equal(values.size(), count));
    require(std::all_of(values.begin(), values.end(), [](float value) { return std::isfinite(value); }));
    return {values.begin(), values.end()};
}

template <class Layer>
std::vector<float> readValues(std::string_view& rest, std::string_view name, int count) {
    return valuesOf(readLayer<Layer>(rest, {name}).get_layer_params(), count);
}

/// The number of filters comes from the file.
template <int Size, int Stride>
using ConvolutionLayer = dlib::con_<1, Size, Size, Stride, Stride>;

}  // namespace

std::array<float, 3> WeightsReader::meanColour() {
    const auto input = readLayer<dlib::input_rgb_image>(rest_, {"input_rgb_image"});
    return {input.get_avg_red(), input.get_avg_green(), input.get_avg_blue()};
}

Filters WeightsReader::filters(int inputs, int outputs, int size, int stride) {
    const int each = inputs * size * size;
    const auto read = size == 7     ? readValues<ConvolutionLayer<7, 2>>
                      : stride == 2 ? readValues<ConvolutionLayer<3, 2>>
                                    : readValues<ConvolutionLayer<3, 1>>;
    std::vector<float> weights = read(rest_, "con_", outputs * each + outputs);
    std::vector<float> bias(weights.end() - outputs, weights.end());
    weights.resize(outputs * each);

    auto affine = readLayer<dlib::affine_>(rest_, {"affine_", "bn_con"});
    const std::vector<float> gains = valuesOf(affine.get_gamma(), outputs);
    const std::vector<float> shifts = valuesOf(affine.get_beta(), outputs);
    for (int output = 0; output < outputs; ++output) {
        const float gain = gains[output];
        for (float& weight : std::span(weights).subspan(output * each, each)) weight *= gain;
        bias[output] = bias[output] * gain + shifts[output];
    }
    return {inputs, outputs, size, stride, std::move(weights), std::move(bias)};
}

std::vector<float> WeightsReader::projection(int inputs, int outputs, bool biased) {
    const int count = (inputs + 1) * outputs;
    if (biased) return readValues<dlib::fc_<1, dlib::FC_HAS_BIAS>>(rest_, "fc_", count);
    std::vector<float> values = readValues<dlib::fc_<1, dlib::FC_NO_BIAS>>(rest_, "fc_", count - outputs);
    values.resize(count);
    return values;
}

}  // namespace likeness::resnet
