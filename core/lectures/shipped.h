#pragma once

#include "core/teaching/lecture.h"

/// The lectures that come with Likeness. Each follows one source from its problem to its conclusion.
namespace likeness::lectures {

/// After Davidson, Khanna, Milo and Roy, "Using the Crowd for Top-k and Group-by Queries".
teaching::Lecture crowdLecture();

/// After Li, Li, Yi, Yao and Wang, "Flexible Aggregate Similarity Search".
teaching::Lecture searchLecture();

}  // namespace likeness::lectures
