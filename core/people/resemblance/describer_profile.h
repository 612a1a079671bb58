#pragma once

#include <array>

#include "core/people/values/face.h"

namespace likeness::people {

/// All that the engine assumes about one describer's vectors. Cosines are of the raw vectors.
struct DescriberProfile {
    /// Of the odds that two sets of faces are one person, in the order of Feature.
    using Weights = std::array<float, 7>;

    /// One minus the cosine at which two faces are as likely one person as two.
    float threshold = 0.07F;
    /// Vectors that spread more widely get this share of the distance between strangers instead.
    float thresholdOfSpread = 0.28F;
    /// How often two look-alikes of a face resemble each other, where faces are clear and where crowded.
    float clearTransitivity = 0.78F;
    float crowdedTransitivity = 0.65F;

    Weights clearPrior{-5.5F, 5, 0, 14, 0, 0.25F, -1.5F};
    Weights crowdedPrior{-6, 8, 11, 1.5F, -0.5F, 0.25F, -1.5F};
    Weights priorDeviation{1, 3, 3, 2, 0.5F, 0.5F, 1};

    /// Two faces are copies if they reach a test's cosine, and their pictures' hashes differ in no more bits.
    struct CopyTest {
        float cosine;
        int bits;
        bool inSamePlace;  ///< the box must lie alike in both frames too
    };
    /// A re-saved picture, a burst, and a smaller copy.
    std::array<CopyTest, 3> copyTests{{{0.997F, 18, false}, {0.975F, 6, false}, {0.93F, 4, true}}};
};

/// The defaults are those of dlib's ResNet. A new describer gets a case here.
inline DescriberProfile profileOf(const Options& options) {
    DescriberProfile profile;
    if (!options.trustEmbeddings) {
        profile.clearPrior = profile.crowdedPrior = {-4, 3, 3, 0, 0, 0.5F, 0};
        // Such vectors cannot tell a burst from a look-alike, so a copy rests on the picture.
        profile.copyTests.fill({0.95F, 2, true});
    }
    return profile;
}

}  // namespace likeness::people
