#pragma once

#include "core/people/timeline/apparent_ages.h"
#include "core/people/timeline/life_facts.h"

namespace likeness::people {

using KnownAges = std::vector<ApparentAges::Examples::Age>;

/// Those of a person's faces whose age was given, or follows from their birth and the photo's date.
KnownAges knownAgesOf(const LifeFacts& life, const Rows& faces, const TimeEvidence& evidence);

/// Keeps the apparent ages fitted to the library's known ages and known order.
class AgeCalibrator {
public:
    void facesChanged() { facesChanged_ = true; }
    void update(const TimeEvidence& evidence, const KnownAges& known);

    const ApparentAges& ages() const { return ages_; }
    /// Changes with ages().
    int version() const { return version_; }

private:
    ApparentAges ages_;
    int version_ = 0;
    bool facesChanged_ = true;
    int facesSurveyed_ = 0;
    std::uint64_t fittedTo_ = 0;
    std::size_t examplesFitted_ = 0;
};

}  // namespace likeness::people
