#pragma once

#include <array>

#include "core/people/evidence/normal.h"
#include "core/people/timeline/stated_times.h"

namespace likeness::people {

/// How old each face looks. It is the age model's estimate, with a curve and a deviation that are fitted to
/// the library's known ages. Without the age model there are no real ages: faces are then only ranked, along
/// the direction in which they change from older photos to newer ones.
class ApparentAges {
public:
    /// To be called when faces come or go, and followed by fit().
    void readFaces(const FamilyModel& family);
    void fit(const FamilyModel& family, const StatedTimes& times);

    /// Whether the age model has seen most of the faces, so that years follow from them.
    bool areReal() const { return areReal_; }
    /// A belief in the log age.
    Normal of(const FamilyModel& family, Row row) const;
    /// The same in years.
    Normal inYears(const FamilyModel& family, Row row) const;

private:
    static constexpr int kKnots = 6;

    void fitCurve(const FamilyModel& family, const StatedTimes& times);
    void fitDirection(const FamilyModel& family, const StatedTimes& times);
    double corrected(double looks) const;

    std::vector<std::optional<double>> looks_;  ///< in log age, before the curve
    bool areReal_ = false;
    std::array<double, kKnots> corrections_{};  ///< from birth to a hundred, evenly in log age
    double deviation_ = kTuning.ageDeviation;
    std::vector<float> direction_;
};

}  // namespace likeness::people
