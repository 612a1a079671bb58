#pragma once

#include "core/faces/resnet/network.h"

namespace likeness::test {

/// Coloured rings, made with whole numbers so that it is the same everywhere.
inline resnet::Chip ringsChip(int side = resnet::faceArchitecture().chipSide) {
    resnet::Chip chip(side * side * 3);
    auto* byte = chip.data();
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            for (int colour = 0; colour < 3; ++colour)
                *byte++ = ((x - 60) * (x - 60) + (y - 80) * (y - 80)) / (9 + 4 * colour) % 256;
    return chip;
}

}  // namespace likeness::test
