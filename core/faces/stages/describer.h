#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/faces/stages/pixels.h"

namespace likeness::faces {

using Embedding = std::vector<float>;

struct Description {
    Embedding embedding;
    std::optional<float> age;  ///< in years
};

/// Turns faces into vectors that are close for one person.
class Describer {
public:
    virtual ~Describer() = default;

    /// One for each face of a photo.
    virtual std::vector<Description> describe(std::span<const Cutout> faces) const = 0;
};

/// dlib's five-point alignment and network, from the bytes of their files. The 128 values are not normalised.
/// Up to three faces are each averaged with their mirror image, which steadies the vector at twice the cost.
/// `ageNetwork` may be empty.
std::unique_ptr<Describer> makeResnetDescriber(std::string_view landmarks, std::string_view network,
                                               std::string_view ageNetwork);

/// The age that the age network's logits stand for: the mean of the logarithm, since a year matters more in a
/// child, and a little belief in "40" must not make a baby five.
float ageFromLogits(std::span<const float> logits);

/// Histograms of oriented gradients (Dalal and Triggs, 2005): 288 values of length 1. They follow pose and
/// light as much as identity, so they may order questions but never answer one.
std::unique_ptr<Describer> makeHogDescriber();

}  // namespace likeness::faces
