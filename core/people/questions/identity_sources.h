#pragma once

#include <memory>
#include <vector>

#include "core/people/grouping/grouper.h"
#include "core/people/questions/question_source.h"

namespace likeness::people {

/// The sources of questions about who is who. They go by the grouper's appraisals, and change no group.
std::vector<std::unique_ptr<QuestionSource>> identitySources(const Grouper& grouper);

}  // namespace likeness::people
