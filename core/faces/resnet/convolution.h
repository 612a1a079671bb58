#pragma once

#include <vector>

#include "core/faces/resnet/kernels.h"
#include "core/faces/resnet/maps.h"

namespace likeness::resnet {

/// A layer's square filters. At stride 1 they are 3x3 and keep the maps' size; at stride 2 nothing is padded.
struct Filters {
    int inputs = 0;
    int outputs = 0;
    int size = 0;
    int stride = 1;
    std::vector<float> weights;  ///< [output][input][y][x]
    std::vector<float> bias;
};

/// Filters laid out for the kernels.
class Convolution {
public:
    /// Winograd's method is for stride 1. It needs a quarter of the products and four times the weights.
    enum class Method { Direct, Winograd };

    Convolution(const Filters& filters, Method method, const Kernels& kernels);

    Maps operator()(const Maps& input) const;

private:
    void packDirect(const Filters& filters);
    void packWinograd(const Filters& filters);
    void runDirect(const Maps& input, Maps& output) const;
    void runWinograd(const Maps& input, Maps& output) const;

    Kernels kernels_;
    Method method_;
    int inputs_, outputs_, size_, stride_;
    std::vector<float> weights_, bias_;
};

}  // namespace likeness::resnet
