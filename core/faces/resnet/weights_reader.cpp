#include "core/faces/resnet/weights_reader.h"

#include <bit>
#include <cmath>
#include <cstring>
#include <stdexcept>

namespace likeness::resnet {
namespace {

static_assert(std::endian::native == std::endian::little, "dlib stores tensors as little-endian floats");

void require(bool condition) {
    if (!condition) throw std::invalid_argument("This is not dlib's face recognition network.");
}

}  // namespace

std::array<float, 3> WeightsReader::meanColour() {
    skipPast("input_rgb_image_sized");
    std::array<float, 3> colour{};
    for (float& value : colour) {
        const auto mantissa = static_cast<float>(integer());
        value = std::ldexp(mantissa, static_cast<int>(integer()));
    }
    return colour;
}

Filters WeightsReader::filters(int inputs, int outputs, int size, int stride) {
    const int each = inputs * size * size;
    skipPast("con_4");
    std::vector<float> weights = tensor(outputs * each + outputs);
    for (const int expected : {outputs, size, size, stride, stride}) require(integer() == expected);
    std::vector<float> bias(weights.end() - outputs, weights.end());
    weights.resize(outputs * each);

    skipPast("affine_");
    const std::vector<float> gainsThenShifts = tensor(2 * outputs);
    for (int output = 0; output < outputs; ++output) {
        const float gain = gainsThenShifts[output];
        for (float& weight : std::span(weights).subspan(output * each, each)) weight *= gain;
        bias[output] = bias[output] * gain + gainsThenShifts[outputs + output];
    }
    return {inputs, outputs, size, stride, std::move(weights), std::move(bias)};
}

std::vector<float> WeightsReader::projection(int inputs, int outputs) {
    skipPast("fc_2");
    require(integer() == outputs);
    require(integer() == inputs);
    return tensor(inputs * outputs);
}

void WeightsReader::skipPast(std::string_view layerName) {
    const std::size_t place = rest_.find(layerName);
    require(place != std::string_view::npos);
    rest_.remove_prefix(place + layerName.size());
}

std::string_view WeightsReader::take(std::size_t bytes) {
    require(bytes <= rest_.size());
    const std::string_view taken = rest_.substr(0, bytes);
    rest_.remove_prefix(bytes);
    return taken;
}

/// One byte with the sign and the length, then the magnitude.
std::int64_t WeightsReader::integer() {
    const auto control = static_cast<unsigned char>(take(1).front());
    std::uint32_t magnitude = 0;
    const std::string_view bytes = take(control & 0x7f);
    require(bytes.size() <= sizeof magnitude);
    std::memcpy(&magnitude, bytes.data(), bytes.size());
    return (control & 0x80) != 0 ? -std::int64_t{magnitude} : std::int64_t{magnitude};
}

std::vector<float> WeightsReader::tensor(int size) {
    constexpr int kVersion = 2, kAxes = 4;
    require(integer() == kVersion);
    double stored = 1;
    for (int i = 0; i < kAxes; ++i) stored *= static_cast<double>(integer());
    require(stored == size);
    const std::string_view bytes = take(size * sizeof(float));
    std::vector<float> values(size);
    std::memcpy(values.data(), bytes.data(), bytes.size());
    return values;
}

}  // namespace likeness::resnet
