#pragma once

#include "core/people/timeline/time_chooser.h"

namespace likeness::people {

/// All that the engine asks about time: TimeEvidence settles what was stated, Timelines guesses the rest, and
/// TimeChooser picks the questions.
class Ordering {
public:
    using Line = PersonLine;

    /// `known` must outlive it. `log` is the statements that are about time.
    Ordering(const Knowledge& known, std::vector<Statement> log) : evidence_(known, std::move(log)) {}

    void append(Statement statement);
    void setLog(std::vector<Statement> log);
    void facesChanged();
    void groupsChanged() { isFresh_ = false; }

    /// The best questions about different ones of `groups`, which come largest first.
    std::vector<Question> questions(const std::vector<int>& groups, const Aim& aim, int most);
    Chronology chronology();
    /// These two are as of the last call of chronology(), after which the groups must not have changed.
    const Line& line(int group) const { return timelines_.line(group); }
    const std::vector<Conflict>& conflicts() const { return evidence_.conflicts(); }

private:
    void refresh();

    TimeEvidence evidence_;
    Timelines timelines_{evidence_};
    TimeChooser chooser_{evidence_, timelines_};
    bool isFresh_ = false;  ///< nothing has changed since refresh()
};

}  // namespace likeness::people
