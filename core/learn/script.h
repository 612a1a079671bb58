#pragma once

#include "core/crowd/event.h"
#include "core/learn/scene.h"

namespace likeness::lessons {

/// The kinds of step that a line of pseudocode can stand for.
enum class Cue {
    LowerMatch,
    UpperMatch,
    Replay,
    Heat,
    Sweep,
    Median,
    Uniformity,
    Neighbours,
    TournamentDrawn,
    WinnerTaken,
    HeatsDrawn,
    HeatsDecided,
    SweepBegan,
    ClusterFormed,
    PassBegan,
    IntervalsHalved,
    Collapsed,
    Finished
};

/// A null event is the result's step.
Cue cueOf(const crowd::Event* event);

/// A lesson's words.
struct Script {
    struct Line {
        int indent;
        QString text;
        std::vector<Cue> cues{};
    };

    QString name;
    QString title;
    QString summary;
    std::vector<Line> pseudocode;

    /// -1 where no line stands for the cue.
    int lineFor(Cue cue) const;
};

Script scriptOf(Lesson lesson);

}  // namespace likeness::lessons
