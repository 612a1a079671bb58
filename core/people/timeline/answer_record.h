#pragma once

#include "core/people/timeline/time_evidence.h"

namespace likeness::people {

/// What one answerer could and could not tell about time.
class AnswerRecord {
public:
    /// With a `focus`, only their answers about that group decide whether to spare them a kind of question.
    AnswerRecord(const TimeEvidence& evidence, const Aim& aim, std::optional<int> focus);

    /// That they will know the answer to a question of this kind. 0 if they do not take it, or have not known
    /// it many times in a row.
    double chanceOf(std::string_view kind) const;
    bool couldNotDate(int original) const { return undatable_.contains(original); }
    bool didNotKnowBirth(int group) const { return birthUnknown_.contains(group); }
    /// Changes with those two for the group.
    int unknownsAbout(int group) const;
    /// Whether the group's proposals for anybody else would suit them too.
    bool isTypicalAbout(int group) const;

private:
    struct Tally {
        double known = 0;  ///< both start from what is expected of anybody
        double asked = 0;
        int unsureInARow = 0;
    };

    void take(const Entry& entry, const TimeEvidence& evidence, std::optional<int> focus);

    int mostUnsure_;
    std::map<std::string_view, Tally> tallies_;  ///< of the kinds that they take
    std::unordered_set<int> undatable_;
    std::unordered_set<int> birthUnknown_;
    std::unordered_map<int, int> unknowns_;
};

}  // namespace likeness::people
