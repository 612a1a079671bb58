#pragma once

#include "core/people/timeline/answer_record.h"
#include "core/people/timeline/proposal.h"
#include "core/people/timeline/timelines.h"

namespace likeness::people {

/// Chooses the next questions about order and years among everybody's proposals.
class TimeChooser {
public:
    /// Both must outlive it, and be up to date at each call.
    TimeChooser(const TimeEvidence& evidence, const Timelines& timelines)
        : evidence_(evidence), timelines_(timelines) {}

    /// The best questions about different ones of `groups`, which come largest first.
    std::vector<Question> questions(const std::vector<int>& groups, const Aim& aim, int most);

private:
    /// A person's proposals, kept for as long as what they were made from.
    struct Proposals {
        std::uint64_t madeFrom = 0;
        std::optional<Proposal> check;
        std::uint64_t clocks = 0;  ///< their wishes when the check was looked for
        std::vector<Proposal> others;
    };
    struct Rated {
        Question question;
        double worth = 0;
        int group = 0;
    };

    Proposals& keptFor(int group) { return proposals_[evidence_.known().partition.faces(group).front()]; }
    std::uint64_t inputsOf(int group, const Aim& aim, const AnswerRecord& record) const;
    const Proposals& proposalsOf(int group, const Aim& aim, const AnswerRecord& record);
    std::vector<Proposal> propose(const PersonModel& model, int group, const Aim& aim,
                                  const AnswerRecord& record) const;
    /// The group's best question, with the time that all of its questions will take.
    std::optional<Rated> bestOf(int group, const Aim& aim, const AnswerRecord& record);
    /// For a group that there is no time to look at.
    double roughSeconds(int group, const Aim& aim) const;

    const TimeEvidence& evidence_;
    const Timelines& timelines_;
    std::unordered_map<Row, Proposals> proposals_;  ///< by the group's first face
    std::uint64_t clockWishes_ = 0;
};

}  // namespace likeness::people
