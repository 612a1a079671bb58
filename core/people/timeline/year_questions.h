#pragma once

#include "core/people/timeline/answer_record.h"
#include "core/people/timeline/proposal.h"

namespace likeness::people {

/// The person's best question of each kind for dating their photos. A gain is by how many years an answer
/// would narrow the deviations of all their undated photos together.
std::vector<Proposal> proposeYears(const PersonModel& model, int group, const AnswerRecord& record);

/// A proposal's BornQuestion is blank; this is the one to ask.
BornQuestion bornQuestionFor(const Knowledge& known, int group);

}  // namespace likeness::people
