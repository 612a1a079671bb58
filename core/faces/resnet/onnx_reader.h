#pragma once

#include <string_view>
#include <vector>

#include "core/faces/resnet/convolution.h"

namespace likeness::resnet {

/// The filters of an ONNX file's convolutions, in the order of its nodes, and without their strides. A
/// depthwise one has one input. Throws std::invalid_argument for a file that is damaged.
std::vector<Filters> readOnnxFilters(std::string_view file);

}  // namespace likeness::resnet
