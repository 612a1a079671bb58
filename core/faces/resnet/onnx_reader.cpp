#include "core/faces/resnet/onnx_reader.h"

#include <protozero/pbf_reader.hpp>

#include <map>
#include <stdexcept>

namespace likeness::resnet {
namespace {

/// The numbers of the fields in onnx.proto.
constexpr int kModelGraph = 7, kGraphNode = 1, kGraphInitializer = 5, kNodeInput = 1, kNodeType = 4,
              kTensorSides = 1, kTensorName = 8, kTensorBytes = 9;

[[noreturn]] void refuseOnnx() {
    throw std::invalid_argument("This is not the expected ONNX network.");
}

/// Every text or message in one field.
std::vector<std::string_view> fieldsOf(std::string_view message, int field) {
    std::vector<std::string_view> values;
    for (protozero::pbf_reader reader(message.data(), message.size());
         reader.next(field, protozero::pbf_wire_type::length_delimited);) {
        const protozero::data_view value = reader.get_view();
        values.emplace_back(value.data(), value.size());
    }
    return values;
}

std::string_view fieldOf(std::string_view message, int field) {
    const std::vector<std::string_view> values = fieldsOf(message, field);
    return values.empty() ? std::string_view() : values.back();
}

std::vector<int> sidesOf(std::string_view tensor) {
    std::vector<int> sides;
    for (protozero::pbf_reader reader(tensor.data(), tensor.size());
         reader.next(kTensorSides, protozero::pbf_wire_type::varint);)
        sides.push_back(reader.get_uint32() & 0xFFF);
    return sides;
}

std::vector<float> floatsOf(std::string_view tensor, std::size_t count) {
    const std::string_view bytes = fieldOf(tensor, kTensorBytes);
    if (bytes.size() != count * sizeof(float)) refuseOnnx();
    using LittleEndianFloats = protozero::const_fixed_iterator<float>;
    return {LittleEndianFloats(bytes.data()), LittleEndianFloats(bytes.data() + bytes.size())};
}

}  // namespace

std::vector<Filters> readOnnxFilters(std::string_view file) try {
    const std::string_view graph = fieldOf(file, kModelGraph);
    std::map<std::string_view, std::string_view> tensors;
    for (const std::string_view tensor : fieldsOf(graph, kGraphInitializer))
        tensors[fieldOf(tensor, kTensorName)] = tensor;
    std::vector<Filters> layers;
    for (const std::string_view node : fieldsOf(graph, kGraphNode)) {
        if (fieldOf(node, kNodeType) != "Conv") continue;
        const std::vector<std::string_view> inputs = fieldsOf(node, kNodeInput);
        if (inputs.size() != 3) refuseOnnx();
        const std::vector<int> sides = sidesOf(tensors[inputs[1]]);
        if (sides.size() != 4) refuseOnnx();
        layers.push_back({.inputs = sides[1],
                          .outputs = sides[0],
                          .size = sides[2],
                          .weights = floatsOf(tensors[inputs[1]],
                                              std::size_t{1} * sides[0] * sides[1] * sides[2] * sides[2]),
                          .bias = floatsOf(tensors[inputs[2]], sides[0])});
    }
    return layers;
} catch (const protozero::exception&) {
    refuseOnnx();
}

}  // namespace likeness::resnet
