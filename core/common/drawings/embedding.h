#pragma once

#include <vector>

#include "core/common/drawings/traits.h"

namespace likeness::drawings {

/// What a face network might make of a drawing: 128 numbers with the statistics of dlib's. All faces share
/// a large mean; one person's have a cosine of about 0.93 to 0.98, falling with the age gap; different
/// people's about 0.80 to 0.90, more for babies and for people with the same traits.
/// `shot` numbers the drawing, and decides its noise.
std::vector<float> embed(quint64 seed, const Traits& traits, int person, double age, int shot);

}  // namespace likeness::drawings
