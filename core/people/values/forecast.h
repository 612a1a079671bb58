#pragma once

#include <array>
#include <string>

namespace likeness::people {

/// What resemblance says of whether two sets of faces are one person.
enum Feature {
    Constant,
    CentreCosine,     ///< between the two centres, in the learned space
    NearestWhitened,  ///< flexible aggregate similarity in the learned space
    NearestRaw,       ///< the same by the describer's own measure
    LogSmaller,       ///< the sizes of the two sets
    LogLarger,
    Poorness,
    Crowding,  ///< the last; it decides which weights the others get
    FeatureCount
};
using Features = std::array<float, FeatureCount>;

/// What the engine saw when it asked "Same person?". It is kept with the answer, so that calibration learns
/// from true forecasts, not from a metric that the answer has since shaped.
struct Forecast {
    std::string describer;  ///< another describer's features mean something else
    Features features{};
    float competition = 0;  ///< the log odds taken off for other likely people
    float logOdds = 0;      ///< of "same person", by resemblance alone
    int votes = 0;          ///< earlier yeses less earlier noes about the same two sets
    bool isCheck = false;

    bool operator==(const Forecast&) const = default;
};

}  // namespace likeness::people
