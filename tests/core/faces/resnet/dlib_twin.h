#pragma once

#include <string>

#include "core/faces/resnet/network.h"

namespace likeness::test {

/// A small network with random weights, which dlib itself built, saved and ran.
struct DlibTwin {
    resnet::Architecture architecture;
    std::string withBatchNorm;  ///< as training saves it
    std::string withAffine;     ///< as inference saves it
    resnet::Output output;      ///< for ringsChip()
};

const DlibTwin& dlibTwin();

}  // namespace likeness::test
