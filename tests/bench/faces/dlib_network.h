#pragma once

#include <functional>
#include <string>

#include "core/faces/resnet/network.h"

namespace likeness::bench {

/// The same network run by dlib itself: the baseline for speed, and the reference for the values.
std::function<resnet::Output(const resnet::Chip&)> loadDlibNetwork(const std::string& path);

}  // namespace likeness::bench
