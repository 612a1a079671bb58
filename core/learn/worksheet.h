#pragma once

#include "core/learn/recording.h"
#include "core/teaching/words.h"

namespace likeness::lessons {

/// One question of a worksheet. It holds all that it takes, beyond the answers to the earlier questions.
struct Exercise {
    /// Marked, as are the task and the answer. Items' names stand only in tables, where they stay text.
    QString given;
    /// Students fill in the empty cells.
    std::vector<teaching::Table> tables;
    QString task;
    /// Lines to leave free.
    int room;
    QString answer;
    std::vector<teaching::Table> answerTables{};
    /// The sheet shows the empty tournament, and the key the finished run.
    bool isPlayedOnTree = false;
};

/// Throws io::Failure unless the run is finished and has two items.
void requireExercises(const Recording& recording);

/// Students derive the plan and the bounds, and then play the algorithm by that plan, unless the run is too
/// long for a pencil. Throws as requireExercises() does.
std::vector<Exercise> exercisesOf(const Recording& recording);

}  // namespace likeness::lessons
